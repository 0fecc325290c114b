// Where the controls are, in a page of 1200 by 720. docs/testing.md says how to list them.
module.exports = {
  title: {start: [600, 476], adventure: [372, 619], chase: [600, 619], lab: [826, 619], make: [1053, 619],
          settings: [1093, 43]},
  make: {custom: [374, 354], worksheets: [600, 354], open: [826, 354]},
  tools: {autoplay: [1138, 288], pause: [43, 43]},
  pause: {export: [600, 306], share: [738, 322]},
  victory: {next: [600, 534], saveReplay: [764, 600]},
  exports: {png: [391, 354], svg: [391, 404], pdf: [391, 454], worksheet: [391, 504]},
  settings: {exportSave: [560, 507], importSave: [800, 507]},
  confirm: {yes: [729, 432]},
  open: {choose: [600, 301], paste: [729, 474]},
  custom: {seed: [694, 504]},
  worksheets: {earlierShape: [360, 142], letters: [513, 179], save: [301, 624]},
};
