import { cva, type VariantProps } from "class-variance-authority";
import { DownloadIcon, LoaderCircleIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, MouseEvent, ReactElement } from "react";
import { LinkProgress } from "./link-progress";

const buttonClasses = cva("button", {
  variants: {
    variant: {
      primary: "button-primary",
      secondary: "button-secondary",
      quiet: "button-quiet",
      danger: "button-danger",
    },
    size: { normal: "button-normal", small: "button-small", icon: "button-icon" },
  },
  defaultVariants: { variant: "primary", size: "normal" },
});

type Look = VariantProps<typeof buttonClasses>;

export type ButtonProps = ComponentProps<"button"> &
  Look & {
    isBusy?: boolean;
    /** For one whose second press would undo the first, so that a double tap counts once. */
    isToggle?: boolean;
    /** A mutation that a press starts, and during which the button is busy. */
    runs?: { isPending: boolean; mutate(): void };
  };

export function Button({
  variant,
  size,
  className,
  runs,
  isToggle,
  isBusy = runs?.isPending,
  onClick = runs && (() => runs.mutate()),
  children,
  ...props
}: ButtonProps): ReactElement {
  function press(event: MouseEvent<HTMLButtonElement>): void {
    // The second click of a double click may come before `isBusy` does, or after a quick reply.
    if (isBusy || event.detail > 1) event.preventDefault();
    else onClick?.(event);
  }

  return (
    <button
      type="button"
      className={buttonClasses({ variant, size, className })}
      // A disabled button would drop the keyboard's focus while it works.
      aria-disabled={isBusy || undefined}
      onClick={isBusy === undefined && !isToggle ? onClick : press}
      {...props}
    >
      {isBusy && <LoaderCircleIcon className="animate-spin" />}
      {children}
    </button>
  );
}

/** For an action beside or inside something, which is not the screen's next step. */
export function SmallButton(props: ButtonProps): ReactElement {
  return <Button variant="secondary" size="small" {...props} />;
}

/** It shows only a symbol, so `label` names it. */
export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactElement {
  return <Button variant="quiet" size="icon" aria-label={label} {...props} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  children,
  ...props
}: ComponentProps<typeof Link> & Look): ReactElement {
  return (
    // Every page is rendered when it is asked for, so a prefetch would bring nothing of it.
    <Link prefetch={false} className={buttonClasses({ variant, size, className })} {...props}>
      {children}
      <LinkProgress />
    </Link>
  );
}

export function SmallButtonLink(props: ComponentProps<typeof ButtonLink>): ReactElement {
  return <ButtonLink variant="secondary" size="small" {...props} />;
}

/** A plain anchor, for files and other sites, which Next must not prefetch. */
export function ButtonAnchor({
  variant,
  size,
  className,
  ...props
}: ComponentProps<"a"> & Look): ReactElement {
  return <a className={buttonClasses({ variant, size, className })} {...props} />;
}

export function DownloadAnchor({ children, ...props }: ComponentProps<"a"> & Look): ReactElement {
  return (
    <ButtonAnchor download variant="secondary" {...props}>
      <DownloadIcon /> {children}
    </ButtonAnchor>
  );
}
