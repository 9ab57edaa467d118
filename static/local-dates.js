// The server writes dates in UTC; this rewrites them in the reader's own time zone.
for (const time of document.querySelectorAll("time")) {
  const timeStyle = "day" in time.dataset ? undefined : "short";
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleString(undefined, { dateStyle: "medium", timeStyle });
}
