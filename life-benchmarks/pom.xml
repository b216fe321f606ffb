<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.lifeengines</groupId>
    <artifactId>life-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>life-benchmarks</artifactId>
  <name>life-benchmarks</name>
  <description>Benchmarks and side-by-side runs with Golly; not published</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-naive</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-scholes</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-abrash</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-stafford</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-sparse</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-quicklife</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-simd</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-hashlife</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lifeengines</groupId>
      <artifactId>life-auto</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>allowed-dependencies</id>
            <configuration>
              <rules>
                <bannedDependencies>
                  <includes combine.children="append">
                    <include>*</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
