// Where the controls are, in a page of 1200 by 720.
module.exports = {
  title: {start: [600, 462], adventure: [380, 535], chase: [600, 535], lab: [822, 535], custom: [380, 589],
          worksheets: [600, 589], open: [820, 589], settings: [626, 638]},
  panel: {route: [1050, 288], autoplay: [1050, 334], pause: [1050, 608]},
  pause: {export: [705, 292], share: [495, 356]},
  victory: {next: [600, 525], saveReplay: [815, 596]},
  exports: {png: [393, 356], svg: [393, 408], pdf: [393, 460], worksheet: [393, 512]},
  settings: {exportSave: [525, 624], importSave: [674, 624]},
  confirm: {yes: [730, 448]},
  open: {choose: [600, 279], paste: [730, 504]},
  custom: {seed: [690, 490]},
  worksheets: {earlierShape: [345, 142], letters: [600, 142], save: [300, 628]},
  chase: {start: [300, 640]},
  lab: {edit: [644, 32], floor: [700, 305]},
};
