# Model-written and model-labelled, from the repository alone.
- id: spring-petclinic-1
  turns:
    - kind: task
      prompt: "Searching owners by last name and then clicking page 2 shows everybody again, the filter is lost."
      gold: [src/main/resources/templates/owners/ownersList.html, src/main/java/org/springframework/samples/petclinic/owner/OwnerController.java]
      reads: [src/main/resources/templates/owners/ownersList.html, src/main/java/org/springframework/samples/petclinic/owner/OwnerController.java]
    - kind: followup
      prompt: "Did you get the first/last arrows as well as the numbered links?"
    - kind: followup
      prompt: "What about a name like O'Brien, is it encoded properly?"
    - kind: correction
      prompt: "Don't stash it in the session. Query parameter only."
    - kind: chore
      prompt: "./mvnw test"
    - kind: subject
      prompt: "Remove the page that throws an exception on purpose, and its menu entry."
      gold: [src/main/java/org/springframework/samples/petclinic/system/CrashController.java, src/main/resources/templates/fragments/layout.html]
      reads: [src/main/java/org/springframework/samples/petclinic/system/CrashController.java, src/main/resources/templates/fragments/layout.html]
    - kind: subject
      prompt: "Our UK customers can't register, their phone numbers are 11 digits or start with +44."
      gold: [src/main/java/org/springframework/samples/petclinic/owner/Owner.java, src/main/resources/messages/messages.properties]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/Owner.java, src/main/resources/messages/messages.properties]
    - kind: correction
      prompt: "No spaces or dashes, keep the pattern strict."
    - kind: chore
      prompt: "Commit what we have."
    - kind: log
      prompt: |-
        Got this from an old bookmark, should be a 404 really:
        java.lang.IllegalArgumentException: Pet with id 9 not found for owner with id 3.
        	at org.springframework.samples.petclinic.owner.VisitController.loadPetWithVisit(VisitController.java:71)
        	at java.base/jdk.internal.reflect.DirectMethodHandleAccessor.invoke(DirectMethodHandleAccessor.java:103)
      gold: [src/main/java/org/springframework/samples/petclinic/owner/VisitController.java]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/VisitController.java]
    - kind: followup
      prompt: "Why does loadPetWithVisit run before the handler at all?"
    - kind: followup
      prompt: "ResponseStatusException or a custom exception, which would you pick here?"
    - kind: chore
      prompt: "Summarise the three changes for the PR description."
- id: spring-petclinic-2
  turns:
    - kind: task
      prompt: "inseri um veterinário direto no banco e ele só aparece na lista depois de reiniciar a aplicação, por quê?"
      language: pt
      gold: [src/main/java/org/springframework/samples/petclinic/vet/VetRepository.java, src/main/java/org/springframework/samples/petclinic/system/CacheConfiguration.java]
      reads: [src/main/java/org/springframework/samples/petclinic/vet/VetRepository.java, src/main/java/org/springframework/samples/petclinic/system/CacheConfiguration.java]
    - kind: followup
      prompt: "dá pra colocar um TTL de 5 minutos?"
      language: pt
    - kind: followup
      prompt: "do the paged and unpaged findAll share entries or is the key different"
    - kind: correction
      prompt: "no redis, this is a demo app. stay in-process"
    - kind: chore
      prompt: "explain cache-aside vs read-through like im a junior"
    - kind: subject
      prompt: "list 20 vets per page rather than 5"
      gold: [src/main/java/org/springframework/samples/petclinic/vet/VetController.java]
      reads: [src/main/java/org/springframework/samples/petclinic/vet/VetController.java]
    - kind: subject
      prompt: "the chosen language is forgotten whenever the browser is closed, make it stick"
      gold: [src/main/java/org/springframework/samples/petclinic/system/WebConfiguration.java]
      reads: [src/main/java/org/springframework/samples/petclinic/system/WebConfiguration.java]
    - kind: followup
      prompt: "will ?lang=de still work"
    - kind: chore
      prompt: "stash this, i need to check something on main"
    - kind: chore
      prompt: "ok pop it"
    - kind: log
      prompt: |-
        now the build fails
        [ERROR] Failures:
        [ERROR]   I18nPropertiesSyncTest.checkI18nPropertyFilesAreInSync:134 Translation files are not in sync:
        Missing keys in messages_ko.properties:
          vetSchedule
      gold: [src/test/java/org/springframework/samples/petclinic/system/I18nPropertiesSyncTest.java, src/main/resources/messages/messages_ko.properties]
      reads: [src/test/java/org/springframework/samples/petclinic/system/I18nPropertiesSyncTest.java, src/main/resources/messages/messages_ko.properties]
    - kind: correction
      prompt: "dont disable the test!! put the english text in as a placeholder"
    - kind: chore
      prompt: "rerun"
    - kind: subject
      prompt: "a new appointment is prefilled with today's date, reception wants tomorrow"
      gold: [src/main/java/org/springframework/samples/petclinic/owner/Visit.java]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/Visit.java]
- id: spring-petclinic-3
  turns:
    - kind: task
      prompt: "pet names over 30 chars blow up with a db error instead of a message on the form. add a check to PetValidator"
      gold: [src/main/java/org/springframework/samples/petclinic/owner/PetValidator.java]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/PetValidator.java, src/test/java/org/springframework/samples/petclinic/owner/PetValidatorTests.java]
    - kind: followup
      prompt: "why is the type only required when the pet isNew"
    - kind: correction
      prompt: "use a constant not a magic number"
    - kind: subject
      prompt: "where is it enforced that one person can't have two animals with the same name?"
      gold: [src/main/java/org/springframework/samples/petclinic/owner/PetController.java, src/main/java/org/springframework/samples/petclinic/owner/Owner.java]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/PetController.java, src/main/java/org/springframework/samples/petclinic/owner/Owner.java]
    - kind: followup
      prompt: "is \"Max\" vs \"max\" a duplicate"
    - kind: followup
      prompt: "the birthDate-in-the-future check is in both the create and update handlers, word for word. any reason it couldn't move to the validator we just edited, or does the order of the errors matter for the form?"
    - kind: chore
      prompt: "apply the formatter and commit"
    - kind: compact
    - kind: log
      prompt: |-
        java.text.ParseException: type not found: Dog
        	at org.springframework.samples.petclinic.owner.PetTypeFormatter.parse(PetTypeFormatter.java:59)
      gold: [src/main/java/org/springframework/samples/petclinic/owner/PetTypeFormatter.java]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/PetTypeFormatter.java]
    - kind: followup
      prompt: "would equalsIgnoreCase be enough"
    - kind: log
      prompt: "org.h2.jdbc.JdbcSQLDataException: Value too long for column \"LAST_NAME VARCHAR_IGNORECASE(30)\": \"'Wolfeschlegelsteinhausenbergerdorff' (35)\""
      gold: [src/main/resources/db/h2/schema.sql, src/main/java/org/springframework/samples/petclinic/model/Person.java]
      reads: [src/main/resources/db/h2/schema.sql, src/main/java/org/springframework/samples/petclinic/model/Person.java]
    - kind: subject
      prompt: "postgres 스키마에서 visits 테이블에 vet_id 컬럼이랑 foreign key 추가해줘"
      language: ko
      gold: [src/main/resources/db/postgres/schema.sql]
      reads: [src/main/resources/db/postgres/schema.sql]
    - kind: correction
      prompt: "아니, nullable로 해줘. 기존 데이터가 있어"
      language: ko
    - kind: chore
      prompt: "git log --oneline, last 5"
