import type { MetadataRoute } from "next";
import { getSettings } from "@/lib/env";

export const dynamic = "force-dynamic";

export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: "*",
      // Link previews are fetched by robots.
      allow: ["/", "/api/shop/pictures/"],
      disallow: [
        "/api/",
        "/admin",
        "/artist",
        "/account",
        "/checkout",
        "/history",
        "/orders",
        "/processing/",
        "/results/",
      ],
    },
    sitemap: `${getSettings().appUrl}/sitemap.xml`,
  };
}
