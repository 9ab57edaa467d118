// Shows a browser that is too old for our modules a plain message in place of a blank page.
// Any browser must be able to run this, so it is a classic script in ES5.
//
// What such browsers lack is mostly syntax, which cannot be tried without eval. So each of these
// features stands for the release that brought it.

var hasChromium85Feature = "replaceAll" in String.prototype;
var hasSafari15Feature = "BigInt64Array" in window;
var hasFirefox91Feature = "Intl" in window && "formatRange" in Intl.DateTimeFormat.prototype;

var notice = /** @type {HTMLElement} */ (document.getElementById("old-browser"));
var selector = /** @type {string} */ (notice.getAttribute("data-instead-of"));
var unusable = /** @type {HTMLElement} */ (document.querySelector(selector));

if (!(hasChromium85Feature && hasSafari15Feature && hasFirefox91Feature)) {
  unusable.style.display = "none";
  notice.style.paddingTop = "5vh"; // An old TV may cut off the edges of its picture.
  notice.removeAttribute("hidden");
}
