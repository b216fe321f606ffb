package org.lifeengines.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import org.lifeengines.api.LifeProvider;

/** The lines that {@code --json} prints. Programs rely on their keys. */
final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  private interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  static String line(Result result) {
    return object(
        json -> {
          json.writeStringField("file", result.file());
          json.writeStringField("engine", result.engine());
          json.writeStringField("rule", result.rule());
          writeCensus(json, result.census());
          json.writeFieldName("seconds");
          json.writeNumber(Quantities.seconds(result.nanoseconds(), 6));
          json.writeObjectFieldStart("statistics");
          for (Map.Entry<String, Long> counter : result.statistics().entrySet()) {
            json.writeNumberField(counter.getKey(), counter.getValue().longValue());
          }
          json.writeEndObject();
        });
  }

  static String line(LifeProvider engine) {
    return object(
        json -> {
          json.writeStringField("name", engine.name());
          json.writeStringField("description", engine.description());
        });
  }

  private static void writeCensus(JsonGenerator json, Census census) throws IOException {
    json.writeNumberField("generation", census.generation());
    json.writeNumberField("population", census.population());
    if (census.box().isEmpty()) {
      json.writeNullField("box");
      return;
    }
    Census.Box box = census.box().get();
    json.writeObjectFieldStart("box");
    json.writeNumberField("x", box.x());
    json.writeNumberField("y", box.y());
    json.writeNumberField("width", box.width());
    json.writeNumberField("height", box.height());
    json.writeEndObject();
  }

  private static String object(Fields fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      json.writeStartObject();
      fields.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
