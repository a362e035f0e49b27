// Runs before a page's own scripts. WebDriver cannot read the console of every engine.
(() => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message ?? `cannot load ${event.target.src}`), true);
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`breaks ${event.violatedDirective}`));
  console.error = (...parts) => errors.push(parts.join(" "));

  function pathOf(element) {
    if (element.id || element === document.body) return element.id ? `#${element.id}` : "body";
    const place = [...element.parentNode.children].indexOf(element) + 1;
    return `${pathOf(element.parentNode)} > ${element.localName}:nth-child(${place})`;
  }

  // CSS leaves it to each engine how a table shares its spare height among its rows.
  const hasBox = (element) => element.offsetHeight && !/^(inline$|table-)/.test(getComputedStyle(element).display);

  /** The width and height of all that shows, by selector. Transforms, and so most animations, do not count. */
  function sizes() {
    const shown = [...document.body.querySelectorAll("*")].filter(hasBox);
    return Object.fromEntries(shown.map((one) => [pathOf(one), [one.offsetWidth, one.offsetHeight]]));
  }

  window.probe = {
    errors,
    /** Once they have stopped changing. */
    async sizes() {
      for (let before, now = ""; now !== before; [before, now] = [now, JSON.stringify(sizes())]) {
        await new Promise((done) => setTimeout(done, 150));
      }
      return sizes();
    },
  };
})();
