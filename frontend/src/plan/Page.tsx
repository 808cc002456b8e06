import { useEffect, useRef, type ReactNode } from "react";
import "./plan.css";

interface PageProps {
  title: string;
  lede: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lede, tools, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Volcano Playground`;
  }, [title]);
  // The page before was left from its foot, and its focus went with it.
  useEffect(() => {
    heading.current!.focus();
    heading.current!.closest("main")!.scrollTo(0, 0);
  }, []);

  return (
    <div className="page stack planning">
      <div className="row">
        <h1 ref={heading} className="section-title" tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </div>
      <p className="muted">{lede}</p>
      {children}
    </div>
  );
}
