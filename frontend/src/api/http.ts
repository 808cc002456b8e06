import { csrfToken, noteLoginLapsed } from "./login";
import type { Problem } from "./types";

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server was not reached. */
    readonly status: number,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  query?: Record<string, string | number | boolean | string[] | undefined>;
  json?: unknown;
  body?: BodyInit;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function apiUrl(path: string, query: RequestOptions["query"] = {}): string {
  const given = Object.entries(query).flatMap(([key, value]) => [value ?? []].flat().map((one) => [key, String(one)]));
  return `/api/v1/${path}${given.length ? "?" : ""}${new URLSearchParams(given)}`;
}

/** Calls a route under /api/v1/. Anything but success is an ApiError whose message can be shown. */
export async function request(path: string, { query, json, ...options }: RequestOptions = {}): Promise<Response> {
  const body = json === undefined ? options.body : JSON.stringify(json);
  const headers = new Headers(options.headers);
  if (json !== undefined) headers.set("Content-Type", "application/json");
  headers.set("X-CSRFToken", csrfToken());
  const method = options.method ?? (body === undefined ? "GET" : "POST");

  const response = await fetch(apiUrl(path, query), { ...options, method, headers, body }).catch((error: unknown) => {
    throw options.signal?.aborted ? error : new ApiError("The server cannot be reached.", 0);
  });
  if (response.ok) return response;
  if (response.status === 401) noteLoginLapsed();
  const { detail, errors = [] } = (await response.json().catch(() => ({}))) as { detail?: string; errors?: Problem[] };
  throw new ApiError(
    detail ?? errors[0]?.message ?? `The server answered ${response.status}.`,
    response.status,
    errors,
  );
}

export async function requestJson<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await (await request(path, options)).json()) as T;
}
