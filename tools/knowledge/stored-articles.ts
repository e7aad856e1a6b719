import { createHash } from 'node:crypto';
import { type Sql, sqlOn } from '../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import type { Listed } from './list-files.ts';
import { articleNameOf } from './sites/address.ts';
import type { SitePage } from './sites/select-articles.ts';

// `document` is a `Document` as JSON. Only the text is kept, since rows travel between nodes as JSON.
const MIGRATIONS = [
  `CREATE TABLE uploaded_articles (file TEXT PRIMARY KEY, stamp TEXT NOT NULL, document TEXT NOT NULL);
   CREATE TABLE added_sites (address TEXT PRIMARY KEY);
   CREATE TABLE site_reports (address TEXT PRIMARY KEY, report TEXT NOT NULL);
   CREATE TABLE site_pages (
     file TEXT, site TEXT, url TEXT NOT NULL, title TEXT, stamp TEXT NOT NULL, document TEXT NOT NULL,
     PRIMARY KEY (file, site)
   );`,
];

export interface Stored extends Listed {
  /** The address of a site's page. An upload has none. */
  url: string | null;
}

const stampOf = (json: string) => createHash('sha256').update(json).digest('base64url');

/** The articles that are in no folder: uploads, and the last good copy of each site with what is known of it. */
export class StoredArticles {
  readonly #sql: Sql;
  readonly #sitesInSettings: string[];

  constructor(database: Database, sitesInSettings: string[]) {
    migrate(database, 'stored_articles', MIGRATIONS);
    this.#sql = sqlOn(database);
    this.#sitesInSettings = sitesInSettings;
  }

  /** Lists the uploads and the pages of today's sites. Of two sites that have the same page, the first counts. */
  list(): Map<string, Stored> {
    const rows = this.#sql.rows<Stored>`
      SELECT file, stamp, url, site FROM site_pages WHERE site IN (SELECT value FROM json_each(${this.sites()}))
      UNION ALL SELECT file, stamp, NULL, '' FROM uploaded_articles ORDER BY site DESC`;
    return new Map(rows.map(({ file, stamp, url }) => [file, { file, stamp, url }]));
  }

  /** An article's `Document` as JSON; undefined if it is not stored here. */
  documentOf(file: string): string | undefined {
    return this.#sql.value`
      SELECT document, site FROM site_pages
      WHERE file = ${file} AND site IN (SELECT value FROM json_each(${this.sites()}))
      UNION ALL SELECT document, '' FROM uploaded_articles WHERE file = ${file} ORDER BY site LIMIT 1`;
  }

  putUpload(file: string, json: string): void {
    this.#sql.run`REPLACE INTO uploaded_articles VALUES (${file}, ${stampOf(json)}, ${json})`;
  }

  removeUpload(file: string): void {
    this.#sql.run`DELETE FROM uploaded_articles WHERE file = ${file}`;
  }

  /** The addresses in the settings, and then those that admins have added. */
  sites(): string[] {
    return [
      ...new Set([...this.#sitesInSettings, ...this.#sql.column`SELECT address FROM added_sites ORDER BY 1`]),
    ];
  }

  addSite(address: string): void {
    this.#sql.run`REPLACE INTO added_sites VALUES (${address})`;
  }

  removeSite(address: string): void {
    this.#sql.transaction(() => {
      this.#sql.run`DELETE FROM added_sites WHERE address = ${address}`;
      this.#sql.run`DELETE FROM site_reports WHERE address = ${address}`;
      this.#sql.run`DELETE FROM site_pages WHERE site = ${address}`;
    })();
  }

  /** The title of each page in a site's copy, by its address. */
  titlesOf(site: string): Map<string, string | undefined> {
    const rows = this.#sql.rows<{ url: string; title: string | null }>`
      SELECT url, title FROM site_pages WHERE site = ${site}`;
    return new Map(rows.map(({ url, title }) => [url, title ?? undefined]));
  }

  /** Changes a site's copy. A page that is as it was is not written, so it is neither indexed nor sent again. */
  updatePages(site: string, pages: SitePage[], goneUrls: string[]): void {
    this.#sql.transaction(() => {
      this.#sql
        .run`DELETE FROM site_pages WHERE site = ${site} AND url IN (SELECT value FROM json_each(${goneUrls}))`;
      for (const { url, document } of pages) {
        const [file, json] = [articleNameOf(url), JSON.stringify(document)];
        const stamp = stampOf(json);
        if (stamp !== this.#sql.value`SELECT stamp FROM site_pages WHERE file = ${file} AND site = ${site}`)
          this.#sql
            .run`REPLACE INTO site_pages VALUES (${file}, ${site}, ${url}, ${document.title}, ${stamp}, ${json})`;
      }
    })();
  }

  /** The report of each site's last reading, by its address. It includes sites that are no longer listed. */
  reports<Report>(): Map<string, Report> {
    const rows = this.#sql.rows<{
      address: string;
      report: string;
    }>`SELECT address, report FROM site_reports`;
    return new Map(rows.map(({ address, report }) => [address, JSON.parse(report)]));
  }

  putReport(address: string, report: object): void {
    this.#sql.run`REPLACE INTO site_reports VALUES (${address}, ${JSON.stringify(report)})`;
  }
}
