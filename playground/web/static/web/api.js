const root = document.getElementById("api");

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
