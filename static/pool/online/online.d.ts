/** What templates/pool/table.html tells its scripts. */
interface OnlinePage {
  base: string;
  /** The viewer's account; null for a guest or a visitor. */
  account: string | null;
  closesOnLeaving?: boolean;
  loginUrl: string;
  /** The admin's view, which has no routes to act on. */
  readOnly?: boolean;
}

/** Called after every change and four times a second. */
type Presenter = (view: TableView) => void;
