# Model-written and model-labelled, from the repository alone.
- id: moshi-1
  turns:
  - kind: task
    prompt: Our backend renamed its "type" discriminator to "kind" and for a while we'll receive both. Can the sealed-hierarchy adapter accept an alternate key when reading?
    gold:
    - moshi-adapters/src/main/java/com/squareup/moshi/adapters/PolymorphicJsonAdapterFactory.kt
    reads:
    - moshi-adapters/src/main/java/com/squareup/moshi/adapters/PolymorphicJsonAdapterFactory.kt
  - kind: followup
    prompt: If an object has both keys and they disagree, which one wins in labelIndex?
  - kind: correction
    prompt: Don't change the signature of of(). Add a with-style method like the others.
  - kind: followup
    prompt: Does peekJson end up buffering the entire object when the label comes last?
  - kind: log
    prompt: |-
      Next failure from the same payload:
      com.squareup.moshi.JsonDataException: Not an RFC 3339 date: 2024-11-05T09:30:00
      Caused by: java.lang.IllegalArgumentException: No time zone indicator
    gold:
    - moshi-adapters/src/main/java/com/squareup/moshi/adapters/Iso8601Utils.kt
    reads:
    - moshi-adapters/src/main/java/com/squareup/moshi/adapters/Iso8601Utils.kt
    - moshi-adapters/src/main/java/com/squareup/moshi/adapters/Rfc3339DateJsonAdapter.kt
  - kind: followup
    prompt: Are date-only strings parsed as UTC or in the device's zone?
  - kind: correction
    prompt: Leave the parser strict, then. I'll get the server fixed.
  - kind: subject
    prompt: Unknown enum values can fall back to a default, but I'd like a callback so that we can log which value we didn't recognise.
    gold:
    - moshi-adapters/src/main/java/com/squareup/moshi/adapters/EnumJsonAdapter.kt
    reads:
    - moshi-adapters/src/main/java/com/squareup/moshi/adapters/EnumJsonAdapter.kt
  - kind: followup
    prompt: skipValue を nextString に変えると performance に影響ある？
    language: ja
  - kind: chore
    prompt: Run spotlessApply and the adapters module's tests.
  - kind: subject
    prompt: Which R8 keep rules get generated for a class with default constructor arguments?
    gold:
    - moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/api/ProguardRules.kt
    reads:
    - moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/api/ProguardRules.kt
  - kind: followup
    prompt: Why the + 31 / 32?
  - kind: subject
    prompt: Does the streaming writer escape < and >? We embed the output in a script tag.
    gold:
    - moshi/src/main/java/com/squareup/moshi/-JsonUtf8Writer.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/-JsonUtf8Writer.kt
  - kind: chore
    prompt: Thanks. Commit what we have.
- id: moshi-2
  turns:
  - kind: task
    prompt: parsing {"a":null,"a":1} into a Map<String,Int?> succeeds but {"a":1,"a":2} throws. duplicates should be caught either way
    gold:
    - moshi/src/main/java/com/squareup/moshi/internal/MapJsonAdapter.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/internal/MapJsonAdapter.kt
  - kind: followup
    prompt: containsKey plus put is two tree lookups per entry, could compare size before and after instead
  - kind: correction
    prompt: keep the exception message exactly how it was, people match on it
  - kind: subject
    prompt: readJsonValue has the same hole i think
    gold:
    - moshi/src/main/java/com/squareup/moshi/JsonReader.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/JsonReader.kt
  - kind: chore
    prompt: ./gradlew :moshi:test
  - kind: chore
    prompt: commit as one
  - kind: log
    prompt: |-
      java.lang.IllegalArgumentException: No JsonAdapter for java.util.ArrayList<com.acme.Order>, you should probably use List instead of ArrayList (Moshi only supports the collection interfaces by default) or else register a custom JsonAdapter.
      for java.util.ArrayList<com.acme.Order> orders
      for class com.acme.Customer
    gold:
    - moshi/src/main/java/com/squareup/moshi/internal/ClassJsonAdapter.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/internal/ClassJsonAdapter.kt
    - moshi/src/main/java/com/squareup/moshi/internal/CollectionJsonAdapter.kt
  - kind: followup
    prompt: no puedo tocar esa clase, es de otra librería. ¿cómo quedaría el factory?
    language: es
  - kind: compact
  - kind: followup
    prompt: show me that ArrayList factory again, the final version
  - kind: subject
    prompt: why do my ints turn into 1.0 when the target type is Any
    gold:
    - moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt
  - kind: followup
    prompt: so ids above 2^53 silently lose digits there
  - kind: correction
    prompt: no dont patch the library for this one, just tell me the workaround
  - kind: subject
    prompt: is a single Moshi instance safe to share between threads? curious how the adapter cache deals with self referencing types
    gold:
    - moshi/src/main/java/com/squareup/moshi/Moshi.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/Moshi.kt
  - kind: chore
    prompt: whats the difference between @Volatile and @Synchronized in kotlin again
- id: moshi-3
  turns:
  - kind: task
    prompt: the error for a @FromJson method with a bad signature is hard to read. say which parameter is the wrong one
    gold:
    - moshi/src/main/java/com/squareup/moshi/internal/AdapterMethodsFactory.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/internal/AdapterMethodsFactory.kt
  - kind: followup
    prompt: do the same in toAdapter
  - kind: followup
    prompt: parametersAreJsonAdapters only returns a boolean, so youd need the index of the first offender out of it. does a raw JsonAdapter with no type argument count as an offender too?
  - kind: correction
    prompt: 1-based in the message please
  - kind: chore
    prompt: 跑一下测试，过了就提交
    language: zh
  - kind: log
    prompt: |-
      > Task :app:kspDebugKotlin FAILED
      e: [ksp] /home/dev/app/src/main/kotlin/com/acme/Event.kt:9: @JsonClass can't be applied to com.acme.Event: must not be sealed
      e: Error occurred in KSP, check log for detail
    gold:
    - moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/ksp/TargetTypes.kt
    reads:
    - moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/ksp/TargetTypes.kt
  - kind: followup
    prompt: add a hint to that message, annotate the subclasses instead
  - kind: correction
    prompt: too long, one sentence and no url
  - kind: subject
    prompt: with reflection instead of codegen, how does it tell an absent key from an explicit null so the default value kicks in
    gold:
    - moshi-kotlin/src/main/java/com/squareup/moshi/kotlin/reflect/KotlinJsonAdapterFactory.kt
    reads:
    - moshi-kotlin/src/main/java/com/squareup/moshi/kotlin/reflect/KotlinJsonAdapterFactory.kt
    - moshi-kotlin/src/main/java/com/squareup/moshi/kotlin/reflect/IndexedParameterMap.kt
  - kind: followup
    prompt: gilt das auch für Properties, die nicht im Konstruktor stehen?
    language: de
  - kind: subject
    prompt: java class with no no-arg constructor, field initializers dont run after deserializing. how is the object even being created
    gold:
    - moshi/src/main/java/com/squareup/moshi/internal/ClassFactory.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/internal/ClassFactory.kt
  - kind: chore
    prompt: is sun.misc.Unsafe actually going away in newer jdks
  - kind: subject
    prompt: list everything lenient mode lets through when parsing from bytes. comments, unquoted names, what else
    gold:
    - moshi/src/main/java/com/squareup/moshi/-JsonUtf8Reader.kt
    reads:
    - moshi/src/main/java/com/squareup/moshi/-JsonUtf8Reader.kt
  - kind: chore
    prompt: squash my last two commits
