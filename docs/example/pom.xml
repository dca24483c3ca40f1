<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.segue.example</groupId>
  <artifactId>jme-game</artifactId>
  <version>1</version>
  <description>A jMonkeyEngine game whose character is driven by Segue. See ../embedding.md.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jme.version>3.9.0-stable</jme.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.segue</groupId>
      <artifactId>runtime</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-desktop</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-plugins</artifactId>
      <version>${jme.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Plays in a window: mvn -Pplay -Darchetype=FILE -->
      <id>play</id>
      <dependencies>
        <dependency>
          <groupId>org.jmonkeyengine</groupId>
          <artifactId>jme3-lwjgl3</artifactId>
          <version>${jme.version}</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <defaultGoal>compile exec:exec</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.1</version>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${user.dir}</workingDirectory>
              <arguments>
                <!-- macOS needs the second option, and the first makes other systems ignore it. -->
                <argument>-XX:+IgnoreUnrecognizedVMOptions</argument>
                <argument>-XstartOnFirstThread</argument>
                <argument>-cp</argument>
                <classpath/>
                <argument>dev.segue.example.Game</argument>
                <argument>${archetype}</argument>
              </arguments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
