package dev.segue.model.trace;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Generates a record's builder and its {@code with} methods. */
@RecordBuilder.Template(
    options = @RecordBuilder.Options(addStaticBuilder = false, addClassRetainedGenerated = false))
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface TraceRecord {}
