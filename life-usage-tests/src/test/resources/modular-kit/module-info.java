open module probe {
  requires org.junit.platform.launcher;
  requires org.lifeengines.testkit;
}
