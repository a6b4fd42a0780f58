import { cva, type VariantProps } from "class-variance-authority";
import { LoaderCircleIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactElement } from "react";
import { cn } from "./class-names";
import { LinkProgress } from "./link-progress";

const buttonClasses = cva(
  "inline-flex items-center justify-center gap-2 rounded-xl text-center leading-tight font-semibold transition-colors disabled:cursor-not-allowed disabled:opacity-55 aria-disabled:cursor-progress aria-disabled:opacity-75  [&_svg]:size-[1.1em] [&_svg]:shrink-0",
  {
    variants: {
      variant: {
        primary: "bg-brand text-white enabled:hover:bg-brand-dark [&:is(a)]:hover:bg-brand-dark",
        secondary: "border border-edge bg-white text-ink hover:bg-mat",
        quiet: "text-ink hover:bg-mat",
        danger: "bg-bad text-white hover:brightness-90",
      },
      size: {
        normal: "min-h-12 px-5 py-2",
        small: "min-h-10 px-3 py-1 text-sm",
        icon: "size-10 shrink-0 text-xl",
      },
    },
    defaultVariants: { variant: "primary", size: "normal" },
  },
);

type Look = VariantProps<typeof buttonClasses>;

export function Button({
  variant,
  size,
  className,
  isBusy,
  onClick,
  children,
  ...props
}: ComponentProps<"button"> & Look & { isBusy?: boolean }): ReactElement {
  return (
    <button
      type="button"
      className={cn(buttonClasses({ variant, size }), className)}
      // A disabled button would drop the keyboard's focus while it works.
      aria-disabled={isBusy || undefined}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {isBusy && <LoaderCircleIcon className="animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  children,
  ...props
}: ComponentProps<typeof Link> & Look): ReactElement {
  return (
    <Link className={cn(buttonClasses({ variant, size }), className)} {...props}>
      {children}
      <LinkProgress />
    </Link>
  );
}

/** A plain anchor, for files and other sites, which Next must not prefetch. */
export function ButtonAnchor({
  variant,
  size,
  className,
  ...props
}: ComponentProps<"a"> & Look): ReactElement {
  return <a className={cn(buttonClasses({ variant, size }), className)} {...props} />;
}
