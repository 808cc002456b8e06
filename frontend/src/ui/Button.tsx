import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "quiet" | "danger";
  compact?: boolean;
  icon?: LucideIcon;
  /** For what must not be done twice: a double click counts as one. */
  once?: boolean;
}

export function Button({ variant, compact, icon: Icon, once, className, children, onClick, ...rest }: ButtonProps) {
  const classes = ["button", variant, compact && "compact", className].filter(Boolean).join(" ");
  return (
    <button
      type="button"
      className={classes}
      onClick={(event) => (once && event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" className="icon" aria-label={label} title={label} {...rest} />;
}
