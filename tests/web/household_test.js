const {assert, scenario} = require('./site');
const at = require('./places');

scenario('a second player is added by touch, and is saved', async ({open}) => {
  const tab = await open();
  await tab.tap(at.title.players);
  await tab.tap(at.players.add);
  await tab.reaches('New player');
  await tab.page.keyboard.type('Mia');
  await tab.press('Enter');
  await tab.saved((save) => save.players[1]?.name === 'Mia');
});

scenario('a level that is drawn and saved is in My mazes in the next tab', async ({open}) => {
  const tab = await open();
  for (const place of [at.title.make, at.make.maker, at.maker.fish, at.maker.tile, at.maker.save]) {
    await tab.tap(place);
  }
  await tab.frames(60);
  await tab.page.close();

  const next = await open();
  for (const place of [at.title.make, at.make.myMazes, at.myMazes.play]) {
    await next.tap(place);
  }
  await next.reaches('My maze -');
});

scenario('two tabs that save under one name keep both mazes apart', async ({open}) => {
  const tabs = [await open(), await open()];
  for (const places of [[at.title.make, at.make.maker, at.maker.tile], [at.maker.save]]) {
    for (const tab of tabs) {
      // A tab in the background gets one frame a second.
      await tab.page.bringToFront();
      for (const place of places) {
        await tab.tap(place);
      }
      await tab.frames(30);
    }
  }
  const names = await tabs[1].page.evaluate(() =>
    [...store.texts.values()].filter(({name}) => name.startsWith('mazes/')).map(({text}) => JSON.parse(text).name));
  assert.deepEqual(names.sort(), ['My maze', 'My maze 2']);
});

scenario('the computer wins a race against a cat that sits still', async ({open}) => {
  const tab = await open();
  for (const place of [at.title.race, at.age.big, at.race.rightRacerBack, at.race.start]) {
    await tab.tap(place);
  }
  await tab.reaches('Winner!');
});
