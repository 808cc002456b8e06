import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

const INERT: Components = {
  // An image would tell its host who reads the page.
  img: ({ alt }) => alt,
  a: ({ href, children }) => (
    <a href={href} rel="noopener noreferrer nofollow">
      {children}
    </a>
  ),
  pre: ({ children }) => (
    <pre className="code" tabIndex={0}>
      {children}
    </pre>
  ),
};

/** Renders anyone's Markdown: HTML in it stays text, and nothing is fetched. */
export default function Markdown({ children, components }: { children: string; components?: Components }) {
  return (
    <div className="prose">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={{ ...INERT, ...components }}>
        {children}
      </ReactMarkdown>
    </div>
  );
}
