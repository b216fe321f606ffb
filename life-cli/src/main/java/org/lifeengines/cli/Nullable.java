package org.lifeengines.cli;

/** Tells NullAway that a value may be null, with no annotation library. */
@interface Nullable {}
