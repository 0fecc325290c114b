// Frames, background steps, the clipboard, files and fonts.
addToLibrary({
  // Opening the sound device is slow, so it is done while the game downloads. SDL then takes it over.
  $host__postset: "setTimeout(() => (Module['SDL2'] ??= {}).audioContext ??= new AudioContext());",
  $host: {steps: new Set(), timer: 0, failed: false, font: null, opened: 0},

  // Passes text to a function of the game's.
  $withText__deps: ['$stringToNewUTF8', 'free'],
  $withText: (call, text) => {
    const copy = stringToNewUTF8(text);
    call(copy);
    _free(copy);
  },

  // Calls each piece of background work once, and comes back for those that have more to do.
  $runSteps__deps: ['$host'],
  $runSteps: () => {
    clearTimeout(host.timer);
    for (const step of [...host.steps]) {
      if (_game_call(step)) {
        host.steps.delete(step);
      }
    }
    if (host.steps.size > 0) {
      host.timer = setTimeout(runSteps);
    }
  },

  page_start_steps__deps: ['$runSteps'],
  page_start_steps: (step) => {
    host.steps.add(step);
    clearTimeout(host.timer);
    host.timer = setTimeout(runSteps);
  },

  page_stop_steps: (step) => host.steps.delete(step),

  $openFile__deps: ['$FS', '$withText'],
  $openFile: async (file) => {
    // An exported save may be as large as a stored one: see most_save_bytes.
    const head = await file.slice(0, 100).text().catch(() => '');
    const limit = head.includes('"catmaze-save"') ? 256 * 2 ** 20 : Module['mostFileBytes'];
    // A file past the limit is cut just past it, so that it is refused without filling the memory.
    const bytes = await file.slice(0, limit + 1).arrayBuffer().catch(() => null);
    const folder = `/opened/${++host.opened}`;
    FS.mkdirTree(folder);
    if (bytes) {
      FS.writeFile(`${folder}/${file.name}`, new Uint8Array(bytes));
    }
    withText(_game_open_file, `${folder}/${file.name}`);
  },

  $listen__deps: ['$openFile', '$withText'],
  $listen: (frame) => {
    const followLink = () => location.hash.length > 1 && withText(_game_paste, location.href);
    followLink();
    addEventListener('hashchange', followLink);

    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      file ? openFile(file) : withText(_game_paste, event.dataTransfer.getData('text'));
    });
    addEventListener('paste', (event) => {
      event.preventDefault();
      const [file] = event.clipboardData.files;
      const text = event.clipboardData.getData('text');
      file && !text ? openFile(file) : withText(_game_paste, text);
    });

    // A browser allows sound only after a touch or a key.
    for (const type of ['pointerup', 'keyup']) {
      addEventListener(type, () => Module['SDL2']?.audioContext?.resume(), true);
    }

    // A hidden page gets no frames, and the game needs a few in which to pause and save.
    document.addEventListener('visibilitychange', () => {
      Module['SDL2']?.audioContext?.[document.hidden ? 'suspend' : 'resume']();
      for (const delay of [0, 20, 40, 100, 1000]) {
        setTimeout(() => document.hidden && frame(), delay);
      }
    });
    Module['canvas'].addEventListener('contextrestored', () => _game_redraw_all());
  },

  // SDL uses the last two without saying so.
  page_run_frames__deps: ['$host', '$listen', '$autoResumeAudioContext', '$dynCall'],
  page_run_frames: (gameFrame) => {
    const frame = () => host.failed || _game_call(gameFrame);
    let ratio = devicePixelRatio;
    const next = () => {
      // Moving the window to another screen may change this, and nothing else.
      if (ratio !== devicePixelRatio) {
        ratio = devicePixelRatio;
        dispatchEvent(new UIEvent('resize'));
      }
      frame();
      requestAnimationFrame(next);
    };
    listen(frame);
    requestAnimationFrame(() => {
      next();
      Module['onPlaying']();
    });
  },

  page_fail: (cause) => {
    host.failed = true;
    Module['onAbort'](UTF8ToString(cause));
  },

  page_is_fullscreen: () => Boolean(document.fullscreenElement),

  page_set_fullscreen: (on) => {
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  },

  page_copy_text: (text) => {
    // The newer navigator.clipboard is missing from sites that are served without HTTPS.
    const give = (event) => {
      event.clipboardData.setData('text/plain', UTF8ToString(text));
      event.preventDefault();
    };
    document.addEventListener('copy', give);
    if (!document.execCommand('copy')) {
      navigator.clipboard?.writeText(UTF8ToString(text)).catch(() => {});
    }
    document.removeEventListener('copy', give);
  },

  page_request_paste: async () => {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      // The browser will not show its clipboard, but the user can paste into its own dialog.
      text = prompt();
    }
    if (text !== null) {
      withText(_game_paste, text);
    }
  },

  page_pick_file: () => {
    const picker = Object.assign(document.createElement('input'), {type: 'file'});
    picker.onchange = () => picker.files.length > 0 && openFile(picker.files[0]);
    picker.click();
  },

  page_download: (file) => {
    const path = UTF8ToString(file);
    const href = URL.createObjectURL(new Blob([FS.readFile(path)]));
    FS.unlink(path);
    Object.assign(document.createElement('a'), {href, download: path.split('/').pop()}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  },

  page_address: () => stringToNewUTF8(location.href.split('#')[0]),

  page_hold_wake_lock: (on) => {
    host.wakeLock?.then((lock) => lock?.release());
    host.wakeLock = on ? navigator.wakeLock?.request().catch(() => null) : null;
  },

  page_decode: (bytes, size, encoding) => {
    const text = new TextDecoder(UTF8ToString(encoding), {ignoreBOM: true}).decode(HEAPU8.subarray(bytes, bytes + size));
    // A zero would end the text early.
    return stringToNewUTF8(text.replaceAll('\0', '\x01'));
  },

  page_has_whole_font: () => {
    if (host.font === null) {
      host.font = 'loading';
      fetch(Module['wholeFont'])
        .then((response) => response.ok ? response.arrayBuffer() : Promise.reject())
        .then((bytes) => {
          FS.writeFile('/fonts/whole.ttc', new Uint8Array(bytes));
          host.font = 'loaded';
          _game_redraw_all();
        })
        .catch(() => addEventListener('online', () => {
          host.font = null;
          _game_redraw_all();
        }, {once: true}));
    }
    return host.font === 'loaded';
  },
});
