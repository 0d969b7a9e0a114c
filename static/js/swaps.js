// Links that change part of a page by htmx. If that fails, they are followed as plain links.

for (const name of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(name, ({ detail }) => {
    if (detail.requestConfig?.boosted) location.assign(detail.requestConfig.elt.href);
  });
}
