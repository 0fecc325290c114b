// The service worker, which keeps the game for playing offline.

// One host may hold several copies of the game, and each has caches of its own.
const family = `catmaze ${registration.scope} `;
const current = `${family}@VERSION@`;
const files = ['@FILES@'];

addEventListener('install', (event) => {
  // The host is asked about each file, or an old one might be taken from the browser's own cache.
  const requests = files.map((name) => new Request(name, {cache: 'no-cache'}));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener('activate', (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== current) {
      await caches.delete(name);
    }
  }
  await clients.claim();
})()));

async function answer(request) {
  const cache = await caches.open(current);
  const name = new URL(request.url).pathname.slice(new URL(registration.scope).pathname.length) || 'index.html';
  const kept = await cache.match(name);
  if (kept) {
    // Some hosts redirect index.html, and a browser refuses a redirected answer for a page.
    return kept.redirected ? new Response(kept.body, kept) : kept;
  }
  const response = await fetch(request);
  if (name === 'chinese.ttc' && response.ok) {
    await cache.put(name, response.clone()).catch(() => {});
  }
  return response;
}

addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
