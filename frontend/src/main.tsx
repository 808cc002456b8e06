import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import "./styles/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { ApiError } from "./api/http";
import { App } from "./shell/App";
import { startTheme } from "./view/theme";

const queries = new QueryClient({
  defaultOptions: {
    queries: {
      // The server is often on this machine, and answers when the browser thinks itself offline.
      networkMode: "always",
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < 2 && error instanceof ApiError && error.status === 0,
    },
    mutations: { networkMode: "always" },
  },
});

startTheme();
createRoot(document.getElementById("root")!).render(
  <QueryClientProvider client={queries}>
    <App />
  </QueryClientProvider>,
);
