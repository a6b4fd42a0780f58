const STATUS_BY_CODE = {
  invalid_request: 400,
  file_refused: 400,
  unauthenticated: 401,
  wrong_credentials: 401,
  account_required: 401,
  payment_required: 402,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  email_taken: 409,
  not_ready: 409,
  already_in_cart: 409,
  already_paid: 409,
  preview_renewing: 409,
  preview_renewed: 409,
  too_large: 413,
  rate_limited: 429,
  server_error: 500,
  service_unavailable: 503,
  undeliverable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

/** A refusal whose message is written for the customer. Any other error stays in the log. */
export class ShopError extends Error {
  override readonly name = "ShopError";
  readonly status: number;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: ErrorOptions & { retryAfterSeconds?: number } = {},
  ) {
    super(message, options);
    this.status = STATUS_BY_CODE[code];
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

/** Goes by name because Next loads a module once per bundle, which defeats `instanceof`. */
export function isShopError(error: unknown): error is ShopError {
  return error instanceof Error && error.name === "ShopError";
}

export function messageOf(error: unknown, fallback = "An unexpected error occurred"): string {
  return error instanceof Error && error.message ? error.message : fallback;
}
