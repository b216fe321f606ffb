package org.lifeengines.hashlife;

/** Says that the work in hand does not fit in the budget. It never reaches a user. */
final class OutOfRoom extends RuntimeException {
  private static final long serialVersionUID = 1;

  OutOfRoom() {
    super(null, null, false, false);
  }
}
