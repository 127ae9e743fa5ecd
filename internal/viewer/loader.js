// Runs the site's own modules in an exported page.
"use strict";

/* exported loadModules */

/**
 * @param {string} main  the name of the module to run
 * @param {Record<string, string>} sources  of all the modules, by the names that they import each other by
 */
function loadModules(main, sources) {
  /** @type {Record<string, string>} */
  const imports = {};
  for (const [name, source] of Object.entries(sources)) {
    imports[name] = `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
  }
  /** @type {(type: string, text: string) => HTMLScriptElement} */
  const script = (type, text) => Object.assign(document.createElement("script"), { type, text });
  document.head.append(script("importmap", JSON.stringify({ imports })));
  document.head.append(script("module", `import "${main}";`));
}
