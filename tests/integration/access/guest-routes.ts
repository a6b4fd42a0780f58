/**
 * The only routes behind a login that admit guests. There a guest gets what the table gives the
 * unpaid owner for her own things, and what it gives another customer for anyone else's.
 */
export const GUEST_ROUTES = [
  "POST /uploads",
  "POST /uploads/withdraw",
  "POST /uploads/inspect",
  "POST /photos",
  "GET /photos/allowance",
  "GET /photos/history",
  "GET /photos/restoration/{id}",
  "GET /photos/batch/{id}",
  "GET /photos/status/{id}",
  "GET /photos/events",
  "POST /photos/retry/{id}",
  "DELETE /photos/restore/{id}",
  "GET /photos/original/{id}",
  "GET /photos/preview/{id}",
  "GET /studio/{id}",
  "GET /studio/{id}/repairs",
  "GET /studio/{id}/invented",
  "GET /studio/{id}/prepared",
  "POST /studio/{id}/hosted",
  "POST /studio/{id}/guide",
  "GET /studio/{id}/faces/{number}",
  "PUT /studio/{id}/choice",
  "POST /studio/{id}/close-ups",
  "GET /studio/{id}/close-ups/{closeUp}",
  "PATCH /studio/{id}/touch-up",
  "POST /previews/{id}/seen",
  "PUT /previews/{id}/answer",
  "GET /cart",
];
