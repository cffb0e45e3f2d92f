export interface ApiOptions {
  /** Sent as JSON, unless it is a string or bytes. */
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
}

export interface ApiReply {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, else the text. */
  body: ReturnType<typeof JSON.parse>;
}

export type Api = (method: string, path: string, options?: ApiOptions) => Promise<ApiReply>;

export function apiAt(url: string): Api {
  return async (method, path, { body, token, headers } = {}) => {
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        ...(!isRaw && { "Content-Type": "application/json" }),
        ...(token !== undefined && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = text !== "" && response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  };
}
