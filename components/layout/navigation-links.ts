import type { ShopInfo } from "@/lib/domain/shop/shop";

export interface NavigationLink {
  href: string;
  label: string;
}

export const CUSTOMER_LINKS: NavigationLink[] = [
  { href: "/", label: "Upload" },
  { href: "/history", label: "History" },
  { href: "/albums", label: "Albums" },
  { href: "/orders", label: "Orders" },
];

export const ACCOUNT_LINK: NavigationLink = { href: "/account", label: "Account" };

export const WORK_QUEUE_LINK: NavigationLink = { href: "/artist", label: "Work Queue" };

export interface OfficeSection {
  name: string;
  /** The section opens on the first. */
  pages: NavigationLink[];
}

export function officeSections({ hasTestLab }: ShopInfo): OfficeSection[] {
  return [
    {
      name: "Overview",
      pages: [
        { href: "/admin", label: "Dashboard" },
        { href: "/admin/profit", label: "Profit" },
        { href: "/admin/audit", label: "Audit Log" },
      ],
    },
    {
      name: "Work",
      pages: [
        { href: "/admin/restorations", label: "Manage Restorations" },
        { href: "/admin/clients", label: "Clients" },
        { href: "/admin/orders", label: "Manage Orders" },
        WORK_QUEUE_LINK,
        ...(hasTestLab ? [{ href: "/admin/test-lab", label: "Test Lab" }] : []),
      ],
    },
    {
      name: "People",
      pages: [
        { href: "/admin/users", label: "Manage Users" },
        { href: "/admin/support", label: "Support" },
        { href: "/admin/artists", label: "Artists' Pay" },
      ],
    },
    {
      name: "Marketing",
      pages: [
        { href: "/admin/tracking", label: "Tracking Analytics" },
        { href: "/admin/funnel", label: "Why People Leave" },
        { href: "/admin/coupons", label: "Coupons" },
      ],
    },
    {
      name: "Shop",
      pages: [
        { href: "/admin/shop", label: "Your Shop" },
        { href: "/admin/prices", label: "Prices" },
      ],
    },
  ];
}

/** The header's Admin menu: one way into each section. */
export function adminLinks(shop: ShopInfo): NavigationLink[] {
  return officeSections(shop).map(({ pages }) => pages[0]);
}

export const FOOTER_LINKS: NavigationLink[] = [
  { href: "/support", label: "Contact Support" },
  { href: "/faq", label: "FAQ" },
  { href: "/privacy", label: "Privacy Policy" },
  { href: "/terms", label: "Terms of Service" },
  { href: "/refund-policy", label: "Refund Policy" },
];
