package org.lifeengines.hashlife;

import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** The leaves. A record is the four words that {@link LeafBits} describes. */
final class LeafTable extends RecordTable {
  static final int WORDS = 4;

  private static final long MIXER = 0x9E37_79B9_7F4A_7C15L;

  private long[][] pages = new long[0][];

  LeafTable() {
    super(WORDS * Long.BYTES);
  }

  long[] pageOf(int leaf) {
    return pages[-leaf >>> PAGE_BITS];
  }

  static int offsetOf(int leaf) {
    return (-leaf & PAGE_MASK) * WORDS;
  }

  long word(int leaf, int word) {
    return pageOf(leaf)[offsetOf(leaf) + word];
  }

  /** Returns the leaf with these words. The cursor must have room for one record. */
  int intern(long[] words, Cursor cursor) {
    return intern(hash(words, 0), words, 0, cursor);
  }

  /** Writes the leaf of each run of four words, for no more than a window of them. */
  void internAll(long[] words, int count, int[] leaves, int leavesFrom, Cursor cursor) {
    int[] hashes = cursor.hashes;
    hashAll(words, 0, count, hashes);
    fetchSlots(hashes, count, cursor);
    fetchCandidates(hashes, count, cursor);
    internWindow(words, count, leaves, leavesFrom, cursor);
  }

  private void fetchCandidates(int[] hashes, int count, Cursor cursor) {
    int[] slots = this.slots;
    long fetched = 0;
    for (int i = 0; i < count; i++) {
      int leaf = -candidate(slots[slotOf(hashes[i], slots.length)], hashes[i], indexBits);
      VarHandle.acquireFence();
      fetched += word(leaf, 0) + word(leaf, WORDS - 1);
    }
    cursor.fetched = fetched;
  }

  private void internWindow(long[] words, int count, int[] leaves, int leavesFrom, Cursor cursor) {
    for (int i = 0; i < count; i++) {
      leaves[leavesFrom + i] = intern(cursor.hashes[i], words, i * WORDS, cursor);
    }
  }

  private int intern(int hash, long[] words, int from, Cursor cursor) {
    long word0 = words[from];
    long word1 = words[from + 1];
    long word2 = words[from + 2];
    long word3 = words[from + 3];
    int[] slots = this.slots;
    int indexBits = this.indexBits;
    int tag = hash << indexBits;
    int slot = slotOf(hash, slots.length);
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      int index = entry ^ tag;
      if (index >>> indexBits == 0) {
        VarHandle.acquireFence();
        long[] page = pageOf(-index);
        int at = offsetOf(-index);
        if (((page[at] ^ word0)
                | (page[at + 1] ^ word1)
                | (page[at + 2] ^ word2)
                | (page[at + 3] ^ word3))
            == 0) {
          return -index;
        }
      }
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    int index = cursor.next++;
    long[] page = pageOf(-index);
    int at = offsetOf(-index);
    page[at] = word0;
    page[at + 1] = word1;
    page[at + 2] = word2;
    page[at + 3] = word3;
    VarHandle.releaseFence();
    slots[slot] = tag | index;
    return -index;
  }

  private static int hash(long[] words, int from) {
    long hash =
        mix(mix(mix(mix(words[from]) + words[from + 1]) + words[from + 2]) + words[from + 3]);
    return (int) ((hash * MIXER) >>> 32) + EMPTY_HASH;
  }

  /** A product carries a change only upward; the swap brings the top of it back down. */
  private static long mix(long bits) {
    return Long.reverseBytes(bits * MIXER);
  }

  private static void hashAll(long[] words, int from, int count, int[] hashes) {
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(words, from + i * WORDS);
    }
  }

  @Override
  void hashRecords(int from, int count, int[] hashes) {
    hashAll(pageOf(-from), offsetOf(-from), count, hashes);
  }

  @Override
  void erase(int from, int count) {
    Arrays.fill(pageOf(-from), offsetOf(-from), offsetOf(-from) + count * WORDS, 0);
  }

  @Override
  void setPageCount(int count) {
    pages = Arrays.copyOf(pages, count);
  }

  @Override
  void setPageRecords(int page, int records) {
    int length = records * WORDS;
    pages[page] = pages[page] == null ? new long[length] : Arrays.copyOf(pages[page], length);
  }
}
