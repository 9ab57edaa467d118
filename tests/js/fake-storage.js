/** A browser's localStorage or sessionStorage, which has room for values up to `longest`. */
export function fakeStorage(longest = Infinity) {
  // As in a browser, the items are its own properties and the methods are not.
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      if (value.length > longest) throw new DOMException("Full", "QuotaExceededError");
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}
