// Fills the page's <nav id="pages"> with a link to each page that the server has.
import { byId, h } from "./dom.js";

const pages = await (await fetch("/pages")).json();
const here = pages.findLast((page) => location.pathname.startsWith(page.path));
const link = (page) =>
  h("a", { href: page.path, ariaCurrent: page === here ? "page" : null }, page.title);
byId("pages").replaceChildren(h("strong", {}, "rtac"), ...pages.map(link));
