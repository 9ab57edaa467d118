// A club's lasting address redirects once a night is on. Asking without reloading leaves the page
// still for a screen reader, and outlasts a server that is not switched on yet.

const EVERY_MS = 5000;

async function check() {
  const answer = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(() => {});
  if (answer?.type === "opaqueredirect") location.reload();
  else setTimeout(check, EVERY_MS);
}

setTimeout(check, EVERY_MS);
