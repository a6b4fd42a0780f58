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

export function adminLinks({ hasTestLab }: ShopInfo): NavigationLink[] {
  return [
    { href: "/admin", label: "Dashboard" },
    { href: "/admin/restorations", label: "Manage Restorations" },
    { href: "/admin/users", label: "Manage Users" },
    { href: "/admin/tracking", label: "Tracking Analytics" },
    { href: "/admin/funnel", label: "Why People Leave" },
    { href: "/admin/orders", label: "Manage Orders" },
    { href: "/admin/support", label: "Support" },
    { href: "/admin/shop", label: "Your Shop" },
    { href: "/admin/prices", label: "Prices" },
    { href: "/admin/coupons", label: "Coupons" },
    { href: "/admin/profit", label: "Profit" },
    { href: "/admin/artists", label: "Artists' Pay" },
    WORK_QUEUE_LINK,
    { href: "/admin/audit", label: "Audit Log" },
    ...(hasTestLab ? [{ href: "/admin/test-lab", label: "Test Lab" }] : []),
  ];
}

export const FOOTER_LINKS: NavigationLink[] = [
  { href: "/support", label: "Contact Support" },
  { href: "/faq", label: "FAQ" },
  { href: "/privacy", label: "Privacy Policy" },
  { href: "/terms", label: "Terms of Service" },
  { href: "/refund-policy", label: "Refund Policy" },
];
