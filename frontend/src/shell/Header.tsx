import { Moon, Sun, UserRound } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { Link, useLocation } from "wouter";
import { useSession } from "../api/runs";
import { IconButton } from "../ui/Button";
import { toggleTheme, useTheme } from "../view/theme";
import logo from "./logo.svg";

const Account = lazy(() => import("./Account"));

const PAGES = [
  { href: "/new", label: "Sandbox", covers: /^\/(new|r\/[^/]*\/?$|s\/)/ },
  { href: "/plan", label: "Capacity", covers: /^\/p\/|\/plan\/?$/ },
  { href: "/learn", label: "Course", covers: /^\/learn/ },
  { href: "/mine", label: "My scenarios", covers: /^\/mine/ },
];

export function Header() {
  const [location] = useLocation();
  const dark = useTheme((theme) => theme.dark);
  const session = useSession().data;
  const [showingAccount, setShowingAccount] = useState(false);
  return (
    <header className="header">
      <Link href="/" className="brand" aria-label="Volcano Playground">
        <img src={logo} alt="" width={22} height={22} />
        <span>Volcano Playground</span>
      </Link>
      <nav aria-label="Pages">
        {PAGES.map(({ href, label, covers }) => (
          <Link key={href} href={href} aria-current={covers.test(location) ? "page" : undefined}>
            {label}
          </Link>
        ))}
        <a href="/api/v1/docs/">API</a>
      </nav>
      {session?.user && (
        <IconButton label={`Account of ${session.user}`} icon={UserRound} onClick={() => setShowingAccount(true)} />
      )}
      <Suspense>
        {session && showingAccount && <Account session={session} onClose={() => setShowingAccount(false)} />}
      </Suspense>
      <IconButton
        label={dark ? "Use the light theme" : "Use the dark theme"}
        icon={dark ? Sun : Moon}
        onClick={toggleTheme}
      />
    </header>
  );
}
