package org.lifeengines.hashlife;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbered records and a hash index that finds one by its contents: what nodes and leaves share.
 *
 * <p>Records lie in pages, in order of creation, so growth copies nothing. Record 0 is the empty
 * square, and a record that is not in use is all zero.
 *
 * <p>Several threads may look up and insert at once, with no lock and no compare-and-set. Two
 * inserts that race can lose an index entry, or make two records of one square. Either costs a
 * little repeated work and never a wrong cell, since nothing takes unequal numbers to mean unequal
 * squares. Methods that resize or move records need the table to themselves.
 */
abstract class RecordTable {
  /*
   * The index is open addressed and at most half full. The high bits of a hash choose the slot, and
   * its low bits are kept in the entry, so a search seldom reads a record that does not match.
   *
   *     31             indexBits              0
   *     [ low bits of the hash | record index ]        0: a free slot
   */
  static final int SLOTS_PER_RECORD = 2;
  static final int MAX_CAPACITY = (1 << 30) - 8;

  static final int PAGE_BITS = 14;
  static final int PAGE_RECORDS = 1 << PAGE_BITS;
  static final int PAGE_MASK = PAGE_RECORDS - 1;

  /** The hash of the empty square. It is odd, so that the entry of record 0 is no free slot. */
  static final int EMPTY_HASH = 1;

  int[] slots = new int[0];
  int indexBits;

  /** For whoever has the table to itself. */
  final Cursor soleCursor = new Cursor();

  private final int recordBytes;
  private final List<Cursor> cursors = new ArrayList<>();
  private int capacity;
  private int top = 1;
  private int backed;

  RecordTable(int recordBytes) {
    this.recordBytes = recordBytes;
    cursors.add(soleCursor);
  }

  /** Makes the list of pages this long, keeping those that it has room for. */
  abstract void setPageCount(int count);

  /** Makes a page this long, keeping the records that it has room for. */
  abstract void setPageRecords(int page, int records);

  /** Writes the hashes of consecutive records of one page. */
  abstract void hashRecords(int from, int count, int[] hashes);

  /** Zeroes consecutive records of one page. */
  abstract void erase(int from, int count);

  static int slotOf(int hash, int slotCount) {
    return (int) ((Integer.toUnsignedLong(hash) * slotCount) >>> 32);
  }

  /** Returns the record that an entry names if it may have this hash, or else 0, with no branch. */
  static int candidate(int entry, int hash, int indexBits) {
    int index = entry ^ (hash << indexBits);
    return index & (((index >>> indexBits) - 1) >> 31);
  }

  final synchronized Cursor newCursor() {
    Cursor cursor = new Cursor();
    cursors.add(cursor);
    return cursor;
  }

  /** Gives a cursor room for this many records, or returns false if the table is too full. */
  final synchronized boolean refill(Cursor cursor, int records) {
    if (capacity - top < records) {
      return false;
    }
    int end = top + Math.min(capacity - top, Math.max(records, Math.min(capacity / 64, 1 << 15)));
    back(end, capacity);
    if (cursor.limit != top) {
      cursor.next = top;
    }
    cursor.limit = end;
    top = end;
    return true;
  }

  private void back(int records, int limit) {
    while (backed < records) {
      int pageStart = backed & ~PAGE_MASK;
      int length = Math.min(PAGE_RECORDS, limit - pageStart);
      setPageRecords(pageStart >>> PAGE_BITS, length);
      backed = pageStart + length;
    }
  }

  /** Sets the capacity, to no less than {@link #top()}, and builds the index afresh. */
  final void resize(int newCapacity) {
    assert newCapacity >= top;
    int[] newSlots = new int[newCapacity * SLOTS_PER_RECORD];
    int pageCount = (newCapacity + PAGE_MASK) >>> PAGE_BITS;
    setPageCount(pageCount);
    // A short last page is lengthened now: it cannot be replaced while other threads write to it.
    back(Math.min(newCapacity, Math.max(1, (backed + PAGE_MASK) & ~PAGE_MASK)), newCapacity);
    if (backed > newCapacity) {
      setPageRecords(pageCount - 1, ((newCapacity - 1) & PAGE_MASK) + 1);
      backed = newCapacity;
    }
    capacity = newCapacity;
    slots = newSlots;
    indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(newCapacity);
    indexRecords();
  }

  /** Forgets the records from {@code newTop} on, once a collection has moved the rest below it. */
  final void truncate(int newTop) {
    for (int from = newTop; from < top; from = (from | PAGE_MASK) + 1) {
      erase(from, Math.min(top, (from | PAGE_MASK) + 1) - from);
    }
    top = newTop;
    for (Cursor cursor : cursors) {
      cursor.next = 0;
      cursor.limit = 0;
    }
  }

  /** Builds the index again in the same array. */
  final void reindex() {
    Arrays.fill(slots, 0);
    indexRecords();
  }

  private void indexRecords() {
    slots[slotOf(EMPTY_HASH, slots.length)] = EMPTY_HASH << indexBits;
    for (int from = 0; from < top; from += Cursor.WINDOW) {
      int count = Math.min(Cursor.WINDOW, top - from);
      hashRecords(from, count, soleCursor.hashes);
      indexWindow(from, count, soleCursor.hashes);
    }
  }

  private void indexWindow(int from, int count, int[] hashes) {
    int[] slots = this.slots;
    fetchSlots(hashes, count, soleCursor);
    for (int i = 0; i < count; i++) {
      int hash = hashes[i];
      // Unused records have this hash. Any other that has it stays out, like a lost entry.
      if (hash != EMPTY_HASH) {
        int slot = slotOf(hash, slots.length);
        while (slots[slot] != 0) {
          slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        slots[slot] = hash << indexBits | (from + i);
      }
    }
  }

  /** Java has no prefetch, but the processor overlaps the misses of loads that come together. */
  final void fetchSlots(int[] hashes, int count, Cursor cursor) {
    int[] slots = this.slots;
    int fetched = 0;
    for (int i = 0; i < count; i++) {
      fetched += slots[slotOf(hashes[i], slots.length)];
    }
    cursor.fetched = fetched;
  }

  final int capacity() {
    return capacity;
  }

  /** Returns the index after the last record that has been handed to a cursor. */
  final int top() {
    return top;
  }

  /** Returns the number of records in use, the empty square aside. */
  final int size() {
    int size = top - 1;
    for (Cursor cursor : cursors) {
      size -= cursor.room();
    }
    return size;
  }

  /** Returns what a record costs, with its share of the index. */
  final int bytesPerRecord() {
    return recordBytes + SLOTS_PER_RECORD * Integer.BYTES;
  }

  final long bytes() {
    return (long) backed * recordBytes + (long) slots.length * Integer.BYTES;
  }
}
