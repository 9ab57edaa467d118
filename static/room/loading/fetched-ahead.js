// Code that a game needs only later, and that is fetched while it is played.

/** Unlike `OnDemand`, it keeps quiet about a failure, since nothing may disturb a racer.
 * @template T */
export class FetchedAhead {
  /** @type {T | undefined} It is undefined until it has come. */
  module;
  /** @type {Promise<void> | undefined} */
  #fetching;
  #fetchAll;
  #hasFailed = false;

  /** @param {() => Promise<T>} fetchAll the module, once all that it needs has come too */
  constructor(fetchAll) {
    this.#fetchAll = fetchAll;
  }

  get isAskedFor() {
    return !!this.#fetching;
  }

  /** Settled once it has come or failed. */
  fetch() {
    this.#fetching ??= this.#fetchAll().then(
      (module) => {
        this.module = module;
      },
      () => {
        this.#hasFailed = true;
      },
    );
    return this.#fetching;
  }

  /** Says that the page cannot go on without it. A browser never asks twice for a module, so after
   * a failure the page is loaded again, once a ping shows that the server is there. */
  need() {
    if (this.#hasFailed) addEventListener("roomping", () => location.reload());
  }
}
