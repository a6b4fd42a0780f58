import { CircleAlertIcon, LoaderCircleIcon } from "lucide-react";
import type { PropsWithChildren, ReactElement, ReactNode } from "react";

export function PageHeading({
  title,
  children,
}: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <div className="not-tall:mb-3 mb-6 space-y-2">
      <h1 className="sm:tall:text-4xl text-3xl">{title}</h1>
      {children && <p className="text-muted max-w-3xl text-lg">{children}</p>}
    </div>
  );
}

export function Loading({ label = "Loading..." }: { label?: string }): ReactElement {
  return (
    <p role="status" className="text-muted flex items-center justify-center gap-3 py-20 text-lg">
      <LoaderCircleIcon className="animate-spin" />
      {label}
    </p>
  );
}

interface MessageViewProps {
  icon: ReactNode;
  title: string;
  /** Where the page has a heading already. */
  isSection?: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

/** An empty, finished or failed state. Each should offer a next step. */
export function MessageView({
  icon,
  title,
  isSection,
  actions,
  children,
}: MessageViewProps): ReactElement {
  const Heading = isSection ? "h2" : "h1";
  return (
    <div className="mx-auto flex w-full max-w-xl flex-col items-center gap-4 py-8 text-center">
      <span className="text-brand [&_svg]:size-12">{icon}</span>
      <Heading className={isSection ? "text-2xl" : "text-3xl sm:text-4xl"}>{title}</Heading>
      {children && <div className="text-muted w-full space-y-2 text-lg">{children}</div>}
      {actions && <div className="flex flex-wrap justify-center gap-3">{actions}</div>}
    </div>
  );
}

export function ErrorView(props: Omit<MessageViewProps, "icon">): ReactElement {
  return (
    <div role="alert">
      <MessageView icon={<CircleAlertIcon className="text-bad" />} {...props} />
    </div>
  );
}
