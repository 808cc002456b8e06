const root = document.getElementById("api");

// The app keeps the chosen theme here. A browser may deny access to it.
function chosenTheme() {
  try {
    return localStorage.getItem("theme");
  } catch {
    return null;
  }
}

const system = matchMedia("(prefers-color-scheme: dark)");
const applyTheme = () =>
  document.documentElement.classList.toggle("dark-mode", (chosenTheme() ?? (system.matches && "dark")) === "dark");
system.addEventListener("change", applyTheme);
applyTheme();

window.SwaggerUIBundle({
  domNode: root,
  url: root.dataset.schema,
  deepLinking: true,
  validatorUrl: null,
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "";
    return request;
  },
});
