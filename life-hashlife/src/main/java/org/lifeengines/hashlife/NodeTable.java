package org.lifeengines.hashlife;

import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** The nodes, each with its remembered result. */
final class NodeTable extends RecordTable {
  /*
   * A record is five ints. The first four are its key.
   *
   *     node      [ nw   | ne      | sw       | se      | result ]
   *     request   [ node | REQUEST | span low | span high | result ]
   *
   * The result of a node of level k is its middle square, of level k - 1, after 2^(k-2)
   * generations. The result for any shorter span of time belongs to a request. Results for all
   * spans thus live side by side, and a change of step size discards nothing.
   */
  static final int NW = 0;
  static final int NE = 1;
  static final int SW = 2;
  static final int SE = 3;
  static final int RESULT = 4;
  static final int KEY_INTS = 4;
  static final int RECORD_INTS = 5;

  private int[][] pages = new int[0][];

  NodeTable() {
    super(RECORD_INTS * Integer.BYTES);
  }

  int[] pageOf(int node) {
    return pages[node >>> PAGE_BITS];
  }

  static int offsetOf(int node) {
    return (node & PAGE_MASK) * RECORD_INTS;
  }

  int child(int node, int quadrant) {
    return pageOf(node)[offsetOf(node) + quadrant];
  }

  int result(int node) {
    return pageOf(node)[offsetOf(node) + RESULT];
  }

  void setResult(int node, int result) {
    pageOf(node)[offsetOf(node) + RESULT] = result;
  }

  void replaceRequestsByNodes(int[] requests, int count) {
    for (int i = 0; i < count; i++) {
      requests[i] = child(requests[i], NW);
    }
  }

  /** Returns the node with these children. The cursor must have room for one record. */
  int intern(int nw, int ne, int sw, int se, Cursor cursor) {
    return intern(hash(nw, ne, sw, se), nw, ne, sw, se, cursor);
  }

  /** Writes the node of each of {@code count} keys. The cursor must have room for them all. */
  void internAll(int[] keys, int count, int[] nodes, int nodesFrom, Cursor cursor) {
    int[] hashes = cursor.hashes;
    for (int from = 0; from < count; from += Cursor.WINDOW) {
      int window = Math.min(Cursor.WINDOW, count - from);
      hashAll(keys, from * KEY_INTS, KEY_INTS, window, hashes);
      fetchSlots(hashes, window, cursor);
      fetchCandidates(hashes, window, cursor);
      internWindow(keys, from * KEY_INTS, window, nodes, nodesFrom + from, cursor);
    }
  }

  private void fetchCandidates(int[] hashes, int count, Cursor cursor) {
    int[] slots = this.slots;
    int fetched = 0;
    for (int i = 0; i < count; i++) {
      int node = candidate(slots[slotOf(hashes[i], slots.length)], hashes[i], indexBits);
      VarHandle.acquireFence();
      int[] page = pageOf(node);
      fetched += page[offsetOf(node)] + page[offsetOf(node) + RESULT];
    }
    cursor.fetched = fetched;
  }

  private void internWindow(
      int[] keys, int keysFrom, int count, int[] nodes, int nodesFrom, Cursor cursor) {
    int[] hashes = cursor.hashes;
    for (int i = 0; i < count; i++) {
      int at = keysFrom + i * KEY_INTS;
      nodes[nodesFrom + i] =
          intern(hashes[i], keys[at + NW], keys[at + NE], keys[at + SW], keys[at + SE], cursor);
    }
  }

  private int intern(int hash, int nw, int ne, int sw, int se, Cursor cursor) {
    int[] slots = this.slots;
    int indexBits = this.indexBits;
    int tag = hash << indexBits;
    int slot = slotOf(hash, slots.length);
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      int node = entry ^ tag;
      if (node >>> indexBits == 0) {
        VarHandle.acquireFence();
        int[] page = pageOf(node);
        int at = offsetOf(node);
        if (((page[at + NW] ^ nw)
                | (page[at + NE] ^ ne)
                | (page[at + SW] ^ sw)
                | (page[at + SE] ^ se))
            == 0) {
          return node;
        }
      }
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    int node = cursor.next++;
    int[] page = pageOf(node);
    int at = offsetOf(node);
    page[at + NW] = nw;
    page[at + NE] = ne;
    page[at + SW] = sw;
    page[at + SE] = se;
    page[at + RESULT] = Ref.UNKNOWN;
    VarHandle.releaseFence();
    slots[slot] = tag | node;
    return node;
  }

  private static int hash(int nw, int ne, int sw, int se) {
    long sum =
        nw * 0x9E37_79B9_7F4A_7C15L
            + ne * 0xC2B2_AE3D_27D4_EB4FL
            + sw * 0xD6E8_FEB8_6659_FD93L
            + se * 0xA076_1D64_78BD_642FL;
    return (int) (sum >>> 32) + EMPTY_HASH;
  }

  private static void hashAll(int[] keys, int from, int stride, int count, int[] hashes) {
    for (int i = 0, at = from; i < count; i++, at += stride) {
      hashes[i] = hash(keys[at + NW], keys[at + NE], keys[at + SW], keys[at + SE]);
    }
  }

  @Override
  void hashRecords(int from, int count, int[] hashes) {
    hashAll(pageOf(from), offsetOf(from), RECORD_INTS, count, hashes);
  }

  @Override
  void erase(int from, int count) {
    Arrays.fill(pageOf(from), offsetOf(from), offsetOf(from) + count * RECORD_INTS, 0);
  }

  @Override
  void setPageCount(int count) {
    pages = Arrays.copyOf(pages, count);
  }

  @Override
  void setPageRecords(int page, int records) {
    int length = records * RECORD_INTS;
    pages[page] = pages[page] == null ? new int[length] : Arrays.copyOf(pages[page], length);
  }
}
