// The store, in IndexedDB. A turn is one transaction, so two tabs cannot both be in one.
addToLibrary({
  $store__deps: ['$runSteps'],
  $store__postset: 'store.open();',
  $store: {
    WAITING: 0, OPEN: 1, DONE: 2, FAILED: 3,

    database: null,
    texts: new Map(),  // A copy of the database: as it was at the last turn, with the changes heard of since.
    turn: null,
    unsettled: new Set(),  // Changes made outside a turn, which the database has yet to take.
    refused: false,  // Whether it has refused one since the game was last told.
    otherTabs: null,

    // The game starts once the copy has been read, or the browser has refused.
    open() {
      addRunDependency('store');
      new Promise((resolve, reject) => {
        const request = indexedDB.open(Module['storeName']);
        request.onupgradeneeded = () => request.result.createObjectStore('texts', {keyPath: 'name'});
        request.onerror = reject;
        request.onsuccess = () => {
          store.database = request.result;
          if (globalThis.BroadcastChannel) {
            store.otherTabs = new BroadcastChannel(Module['storeName']);
            store.otherTabs.onmessage = (event) => store.note(event.data);
          }
          store.begin(resolve).onabort = reject;
        };
      }).catch(() => store.database = null).then(() => removeRunDependency('store'));
    },

    // Starts a transaction, brings the copy up to date, and calls `ready` within it.
    begin(ready) {
      const transaction = store.database.transaction('texts', 'readwrite');
      transaction.objectStore('texts').getAll().onsuccess = (event) => {
        store.texts = new Map(event.target.result.map((entry) => [entry.name, entry]));
        store.unsettled.forEach(store.note);
        ready();
      };
      return transaction;
    },

    startTurn() {
      const turn = store.turn = {state: store.refused ? store.FAILED : store.WAITING};
      if (store.refused) {
        store.refused = false;
        return;
      }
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

    // Makes a change in the copy. A change without an entry removes the text.
    note({name, entry}) {
      entry ? store.texts.set(name, entry) : store.texts.delete(name);
    },

    // Makes a change in the turn that is open, or else in a transaction of its own.
    change(change) {
      store.note(change);
      const inTurn = store.turn?.state === store.OPEN;
      try {
        const transaction = inTurn ? store.turn.transaction : store.database.transaction('texts', 'readwrite');
        const texts = transaction.objectStore('texts');
        change.entry ? texts.put(change.entry) : texts.delete(change.name);
        if (!inTurn) {
          store.follow(change, transaction);
        }
      } catch {
        inTurn ? store.turn.transaction.abort() : store.refused = true;
      }
    },

    // Other tabs are told, so that they do not save a maze over this one, or under its name.
    follow(change, transaction) {
      store.unsettled.add(change);
      transaction.oncomplete = () => {
        store.unsettled.delete(change);
        store.otherTabs?.postMessage(change);
      };
      transaction.onabort = () => {
        store.unsettled.delete(change);
        store.refused = true;
      };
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
    store.change({name: entry.name, entry});
  },

  page_store_remove: (name) => {
    store.change({name: UTF8ToString(name)});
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
