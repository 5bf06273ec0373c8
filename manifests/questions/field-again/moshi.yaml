# Model-labelled a second time, without sight of the first labels.
- id: moshi-05
  q: 'where is the $.items[2].name location in error messages put together'
  gold: [moshi/src/main/java/com/squareup/moshi/internal/JsonScope.kt]
  lines: ['moshi/src/main/java/com/squareup/moshi/internal/JsonScope.kt:56-84 JsonScope.getPath']
  key_lines: ['moshi/src/main/java/com/squareup/moshi/internal/JsonScope.kt:63', 'moshi/src/main/java/com/squareup/moshi/internal/JsonScope.kt:67', 'moshi/src/main/java/com/squareup/moshi/internal/JsonScope.kt:72', 'moshi/src/main/java/com/squareup/moshi/internal/JsonScope.kt:74']
- id: moshi-10
  q: 'I parse into Map<String, Any> and my id 42 comes back as 42.0'
  gold: [moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt]
  lines: ['moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt:254-273 ObjectJsonAdapter.fromJson']
  key_lines: ['moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt:262']
- id: moshi-15
  q: 'Junk after the closing brace throws when I pass the text as a String, yet the very same bytes parse without complaint when I read them from a file stream. Why the difference?'
  gold: [moshi/src/main/java/com/squareup/moshi/JsonAdapter.kt]
  lines: ['moshi/src/main/java/com/squareup/moshi/JsonAdapter.kt:62-71 JsonAdapter.fromJson', 'moshi/src/main/java/com/squareup/moshi/JsonAdapter.kt:52-54 JsonAdapter.fromJson']
  key_lines: ['moshi/src/main/java/com/squareup/moshi/JsonAdapter.kt:54', 'moshi/src/main/java/com/squareup/moshi/JsonAdapter.kt:67-68']
- id: moshi-20
  q: 'com.squareup.moshi.JsonDataException: Required value ''userId'' (JSON name ''user_id'') missing at $.orders[3]'
  gold: [moshi/src/main/java/com/squareup/moshi/internal/Util.kt]
  lines: ['moshi/src/main/java/com/squareup/moshi/internal/Util.kt:545-558 missingProperty']
  key_lines: ['moshi/src/main/java/com/squareup/moshi/internal/Util.kt:555']
- id: moshi-25
  q: 'Does the KSP processor emit proguard rules if I don''t set the option?'
  gold: [moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/ksp/JsonClassSymbolProcessorProvider.kt, moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/api/Options.kt]
  lines: ['moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/ksp/JsonClassSymbolProcessorProvider.kt:64-65 JsonClassSymbolProcessor.generateProguardRules']
  key_lines: ['moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/ksp/JsonClassSymbolProcessorProvider.kt:64-65', 'moshi-kotlin-codegen/src/main/java/com/squareup/moshi/kotlin/codegen/api/Options.kt:35-36']
- id: moshi-30
  q: 'which formatter does the build enforce on Kotlin sources'
  gold: [build.gradle.kts]
  key_lines: ['build.gradle.kts:48-49']
- id: moshi-35
  q: 'what instantiates LinkedHashTreeMap'
  gold: [moshi/src/main/java/com/squareup/moshi/internal/MapJsonAdapter.kt, moshi/src/main/java/com/squareup/moshi/-JsonValueWriter.kt]
  lines: ['moshi/src/main/java/com/squareup/moshi/internal/MapJsonAdapter.kt:51-68 MapJsonAdapter.fromJson', 'moshi/src/main/java/com/squareup/moshi/-JsonValueWriter.kt:77-90 JsonValueWriter.beginObject']
  key_lines: ['moshi/src/main/java/com/squareup/moshi/internal/MapJsonAdapter.kt:52', 'moshi/src/main/java/com/squareup/moshi/-JsonValueWriter.kt:85']
- id: moshi-40
  q: 'how do I parse a JSON array into a List of my own type'
  gold: [README.md]
  key_lines: ['README.md:495-497', 'README.md:507-508']
- id: moshi-45
  q: 'At run time, how do we get from the built-in factory to loading the generated adapter class by name for a @JsonClass type?'
  gold: [moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt, moshi/src/main/java/com/squareup/moshi/internal/Util.kt, moshi/src/main/java/com/squareup/moshi/Types.kt]
  lines: ['moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt:30-60 StandardJsonAdapters.create', 'moshi/src/main/java/com/squareup/moshi/internal/Util.kt:454-513 generatedAdapter', 'moshi/src/main/java/com/squareup/moshi/Types.kt:66-69 Types.generatedJsonAdapterName']
  key_lines: ['moshi/src/main/java/com/squareup/moshi/internal/StandardJsonAdapters.kt:51', 'moshi/src/main/java/com/squareup/moshi/internal/Util.kt:459', 'moshi/src/main/java/com/squareup/moshi/internal/Util.kt:464', 'moshi/src/main/java/com/squareup/moshi/Types.kt:68']
- id: moshi-50
  q: 'where is JSON Merge Patch applied to an existing object'
  gold: []
