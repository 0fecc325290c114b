// The store, in IndexedDB. A turn is one transaction, so two tabs cannot both be in one.
addToLibrary({
  $store__deps: ['$runSteps'],
  $store__postset: 'store.open();',
  $store: {
    WAITING: 0, OPEN: 1, DONE: 2, FAILED: 3,

    database: null,
    texts: new Map(),  // A copy of the database, as it was at the last turn.
    turn: null,

    // The game starts once the copy has been read, or the browser has refused.
    open() {
      addRunDependency('store');
      new Promise((resolve, reject) => {
        const request = indexedDB.open(Module['storeName']);
        request.onupgradeneeded = () => request.result.createObjectStore('texts', {keyPath: 'name'});
        request.onerror = reject;
        request.onsuccess = () => {
          store.database = request.result;
          store.begin(resolve).onabort = reject;
        };
      }).catch(() => store.database = null).then(() => removeRunDependency('store'));
    },

    // Starts a transaction, brings the copy up to date, and calls `ready` within it.
    begin(ready) {
      const transaction = store.database.transaction('texts', 'readwrite');
      transaction.objectStore('texts').getAll().onsuccess = (event) => {
        store.texts = new Map(event.target.result.map((entry) => [entry.name, entry]));
        ready();
      };
      return transaction;
    },

    startTurn() {
      const turn = store.turn = {state: store.WAITING};
      try {
        turn.transaction = store.begin(() => {
          // A transaction ends as soon as this returns, so the work has to be done now.
          turn.state = store.OPEN;
          runSteps();
          turn.state = store.WAITING;
        });
        turn.transaction.oncomplete = () => turn.state = store.DONE;
        turn.transaction.onabort = () => turn.state = store.FAILED;
      } catch {
        turn.state = store.FAILED;
      }
    },

    // Makes a change in the turn that is open, or else in a transaction of its own.
    change(request) {
      const inTurn = store.turn?.state === store.OPEN;
      try {
        request((inTurn ? store.turn.transaction : store.database.transaction('texts', 'readwrite')).objectStore('texts'));
      } catch {
        if (inTurn) {
          store.turn.transaction.abort();
        }
      }
    },
  },

  page_store_works__deps: ['$store'],
  page_store_works: () => store.database !== null,

  page_store_read__deps: ['$stringToNewUTF8'],
  page_store_read: (name) => {
    const entry = store.texts.get(UTF8ToString(name));
    return entry ? stringToNewUTF8(entry.text) : 0;
  },

  page_store_names: () => {
    const newestFirst = [...store.texts.values()].sort((a, b) => b.written - a.written);
    return stringToNewUTF8(newestFirst.map((entry) => entry.name).join('\n'));
  },

  page_store_write: (name, text, size) => {
    const entry = {name: UTF8ToString(name), text: UTF8ToString(text, size), written: Date.now()};
    store.texts.set(entry.name, entry);
    store.change((texts) => texts.put(entry));
  },

  page_store_remove: (name) => {
    store.texts.delete(UTF8ToString(name));
    store.change((texts) => texts.delete(UTF8ToString(name)));
  },

  page_store_turn: () => {
    if (!store.turn) {
      store.startTurn();
    }
    const state = store.turn.state;
    if (state >= store.DONE) {
      store.turn = null;
    }
    return state;
  },

  page_store_end_turn: () => {
    store.turn = null;
  },
});
