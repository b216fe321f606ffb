package org.lifeengines.hashlife;

import java.util.Arrays;

/**
 * Finds records by their hashes. It is open addressed, and must be kept at most half full.
 *
 * <p>Several threads may search and insert at once, with no lock and no compare-and-set. Two
 * inserts that race can lose an entry, or make two records of one square. Either costs a little
 * repeated work and never a wrong cell, since nothing takes unequal numbers for unequal squares.
 */
final class Index {
  /*
   * The high bits of a hash choose its home slot, and its low bits are kept in the entry as a tag,
   * so a search seldom reads a record that does not match.
   *
   *     31            numberBits               0
   *     [ low bits of the hash | record number ]        0: a free slot
   */
  static final int SLOTS_PER_RECORD = 2;

  final int[] slots;
  private final int numberBits;

  Index(int records) {
    slots = new int[SLOTS_PER_RECORD * records];
    numberBits = Integer.SIZE - Integer.numberOfLeadingZeros(records);
  }

  int capacity() {
    return slots.length / SLOTS_PER_RECORD;
  }

  int home(int hash) {
    return (int) (((hash & 0xFFFF_FFFFL) * slots.length) >>> 32);
  }

  int next(int slot) {
    return slot + 1 == slots.length ? 0 : slot + 1;
  }

  int tag(int hash) {
    return hash << numberBits;
  }

  /** Returns whether an entry, less the tag that is sought, is a bare record number. */
  boolean isNumber(int entryLessTag) {
    return entryLessTag >>> numberBits == 0;
  }

  /** Java has no prefetch, but the misses of a loop this short overlap by the dozen. */
  int fetch(int[] homes, int count) {
    int[] slots = this.slots;
    int fetched = 0;
    for (int i = 0; i < count; i++) {
      fetched += slots[homes[i]];
    }
    return fetched;
  }

  /** Replaces each home slot by the first record from there on that has the tag, or else by 0. */
  void findCandidates(int[] hashes, int[] homes, int count) {
    int[] slots = this.slots;
    int numberMask = (1 << numberBits) - 1;
    for (int i = 0; i < count; i++) {
      int tag = tag(hashes[i]);
      int slot = homes[i];
      int entry = slots[slot];
      // The product is 0 for a free slot and for a match: one branch, and seldom taken.
      while ((long) entry * ((entry ^ tag) & ~numberMask) != 0) {
        slot = next(slot);
        entry = slots[slot];
      }
      homes[i] = entry & numberMask;
    }
  }

  /** Enters a record that is known to be absent. */
  void add(int hash, int number) {
    int slot = home(hash);
    while (slots[slot] != 0) {
      slot = next(slot);
    }
    slots[slot] = tag(hash) | number;
  }

  void clear() {
    Arrays.fill(slots, 0);
  }
}
