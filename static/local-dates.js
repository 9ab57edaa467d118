// The server writes dates in UTC; this rewrites them in the reader's own time zone.
// They stay in the page's language, but as the reader's region writes it, where the browser says.
const { lang } = document.documentElement;
const regional = navigator.languages.find((one) => one.startsWith(`${lang.split("-")[0]}-`));

for (const time of document.querySelectorAll("time")) {
  const timeStyle = "day" in time.dataset ? undefined : "short";
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleString(regional ?? lang, { dateStyle: "medium", timeStyle });
}
