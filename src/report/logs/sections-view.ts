import { shorten, visible } from '../../messages/quote.ts';
import type { LogReport, SectionReading } from '../../model/log-report.ts';
import { type LogTable, type LogWording, shown, sum } from './wording.ts';

/** Who read the listed pages. */
export interface ReadingView {
  table: LogTable;
  /** Says that small sections are not in the table, or is null. */
  note: string | null;
  /** Says how many pages AI search never fetched. */
  verdict: string;
  /** `first` is bounded, since a list may have a million pages. */
  unread: { first: string[]; total: number };
}

const MOST_SECTIONS = 30;
const MOST_UNREAD = 500;

const FIGURES: readonly ((section: SectionReading) => number)[] = [
  ({ listed }) => listed,
  ({ fetched }) => fetched.search,
  ({ fetched }) => fetched.aiSearch,
  ({ fetched }) => fetched.aiUser,
  ({ visits }) => visits,
];

/** Null without a list of pages. */
export function readingOf({ sections }: LogReport, wording: LogWording): ReadingView | null {
  if (sections.length === 0) return null;
  const words = wording.words.reading;
  const total = sum(sections, ({ unreadUrls }) => unreadUrls.length);
  const listed = sum(sections, (section) => section.listed);
  const leftOut = sections.length - MOST_SECTIONS;
  return {
    table: tableOf(sections, wording),
    note: leftOut > 0 ? wording.hinted(words.moreSections(leftOut), 'csv') : null,
    verdict: total === 0 ? words.allRead : words.unread(total, listed),
    unread: { first: firstUnread(sections), total },
  };
}

function tableOf(sections: readonly SectionReading[], wording: LogWording): LogTable {
  const { labels, reading } = wording.words;
  const row = (name: string, counted: readonly SectionReading[]): string[] => [
    name,
    ...FIGURES.map((figure) => wording.amount(sum(counted, figure))),
  ];
  const rows = sections.slice(0, MOST_SECTIONS).map((section) => row(shown(section.path), [section]));
  return {
    head: [labels.section, labels.listed, labels.bySearch, labels.byAiSearch, labels.byAiUser, labels.sectionVisits],
    numeric: [1, 2, 3, 4, 5],
    rows: sections.length > 1 ? [...rows, row(reading.total, sections)] : rows,
  };
}

function firstUnread(sections: readonly SectionReading[]): string[] {
  const first: string[] = [];
  for (const { unreadUrls } of sections) first.push(...unreadUrls.slice(0, MOST_UNREAD - first.length));
  return first.map((path) => visible(shorten(path, 300)));
}
