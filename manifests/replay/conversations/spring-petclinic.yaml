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
- id: spring-petclinic-4
  turns:
    - kind: task
      prompt: "Uncaught TypeError: Cannot read properties of null (reading 'style') in console 3 sec after opening any owner"
      gold: [src/main/resources/templates/owners/ownerDetails.html]
      reads: [src/main/resources/templates/owners/ownerDetails.html]
    - kind: followup
      prompt: "why null"
    - kind: correction
      prompt: "no jquery"
    - kind: subject
      prompt: "visits show oldest frist, flip it"
      gold: [src/main/java/org/springframework/samples/petclinic/owner/Pet.java]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/Pet.java]
    - kind: followup
      prompt: "same day ones?"
    - kind: chore
      prompt: "tests"
    - kind: subject
      prompt: "add rabbit + ferret to the animal dropdwon"
      gold: [src/main/resources/db/h2/data.sql, src/main/resources/db/mysql/data.sql, src/main/resources/db/postgres/data.sql]
      reads: [src/main/resources/db/h2/data.sql, src/main/resources/db/mysql/data.sql, src/main/resources/db/postgres/data.sql, src/main/java/org/springframework/samples/petclinic/owner/PetTypeRepository.java]
    - kind: correction
      prompt: "at the end, ids shifted"
    - kind: followup
      prompt: "dupes on restart?"
    - kind: chore
      prompt: "commit"
    - kind: subject
      prompt: "actuator is wide open lol. health only"
      gold: [src/main/resources/application.properties]
      reads: [src/main/resources/application.properties]
    - kind: followup
      prompt: "info too"
    - kind: subject
      prompt: "swap the green for blue evrywhere"
      gold: [src/main/scss/petclinic.scss]
      reads: [src/main/scss/petclinic.scss, src/main/scss/header.scss]
    - kind: correction
      prompt: "darker"
    - kind: chore
      prompt: "ok ship it"
- id: spring-petclinic-5
  turns:
    - kind: task
      prompt: |-
        Hello, I have a request from our front desk. When a client rings, the receptionist can see the caller's number but often doesn't catch the surname.

        Could you extend the search page so that an owner can be found by telephone number as well? Searching by surname should keep working exactly as it does today.
      gold: [src/main/java/org/springframework/samples/petclinic/owner/OwnerController.java, src/main/java/org/springframework/samples/petclinic/owner/OwnerRepository.java, src/main/resources/templates/owners/findOwners.html]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/OwnerController.java, src/main/java/org/springframework/samples/petclinic/owner/OwnerRepository.java, src/main/resources/templates/owners/findOwners.html]
    - kind: followup
      prompt: "That looks good. What happens if she fills in both fields?"
    - kind: correction
      prompt: "I would prefer an exact match on the number, please. Partial matches would only confuse people."
    - kind: followup
      prompt: "Also, does it still jump straight to the owner when there is just one result?"
    - kind: chore
      prompt: "Lovely. Would you run the tests and commit?"
    - kind: subject
      prompt: "OK, next: our German colleagues have pointed out that the form for booking an appointment is only partly translated. The heading and the two field labels stay in English whichever language they choose."
      gold: [src/main/resources/templates/pets/createOrUpdateVisitForm.html]
      reads: [src/main/resources/templates/pets/createOrUpdateVisitForm.html, src/main/resources/messages/messages.properties, src/main/resources/messages/messages_de.properties]
    - kind: followup
      prompt: "Now, were you able to reuse existing keys, or will I need to ask for new translations?"
    - kind: subject
      prompt: "One more thing. When something goes wrong, visitors are shown the raw text of the exception underneath the picture of the animals. I don't think that is appropriate on a public site, so could you please take it out?"
      gold: [src/main/resources/templates/error.html]
      reads: [src/main/resources/templates/error.html]
    - kind: correction
      prompt: "Please keep the friendly sentence for each status code, though. I only meant the technical line."
    - kind: chore
      prompt: "Could you explain in general terms what the difference is between th:text and th:utext?"
    - kind: clear
    - kind: task
      prompt: |-
        We run the application on a small Kubernetes cluster using the manifests from this repository. Last night the node was restarted, and this morning every client we had entered was gone, with only the sample data left.

        I am not very experienced with Kubernetes. Could you tell me why this happened and what we need to change?
      gold: [k8s/db.yml]
      reads: [k8s/db.yml, k8s/petclinic.yml]
    - kind: followup
      prompt: "Thank you. Is one gigabyte a sensible size to begin with?"
    - kind: subject
      prompt: "Also, I would like our pull requests to be built on Java 21 in addition to 17, since we are planning to upgrade in the spring."
      gold: [.github/workflows/maven-build.yml, .github/workflows/gradle-build.yml]
      reads: [.github/workflows/maven-build.yml, .github/workflows/gradle-build.yml]
    - kind: followup
      prompt: "Will the two versions run side by side, or one after the other?"
    - kind: chore
      prompt: "Wonderful, thank you. Please push the branch."
- id: spring-petclinic-6
  turns:
    - kind: task
      prompt: "Add optimistic locking to all entities. Put a version field on the mapped superclass."
      gold: [src/main/java/org/springframework/samples/petclinic/model/BaseEntity.java]
      reads: [src/main/java/org/springframework/samples/petclinic/model/BaseEntity.java, src/main/resources/db/h2/schema.sql, src/main/resources/db/mysql/schema.sql, src/main/resources/db/postgres/schema.sql]
    - kind: followup
      prompt: "Does a detached merge still catch the lost update, or do we reload and overwrite the stale version?"
    - kind: correction
      prompt: "Use Integer, not a timestamp."
    - kind: chore
      prompt: "Run verify and commit."
    - kind: subject
      prompt: "Return a flat DTO from the JSON vets endpoint. Stop serializing the entity, it leaks \"new\" and nrOfSpecialties."
      gold: [src/main/java/org/springframework/samples/petclinic/vet/VetController.java, src/main/java/org/springframework/samples/petclinic/vet/Vets.java]
      reads: [src/main/java/org/springframework/samples/petclinic/vet/VetController.java, src/main/java/org/springframework/samples/petclinic/vet/Vets.java, src/main/java/org/springframework/samples/petclinic/vet/Vet.java]
    - kind: followup
      prompt: "Will JAXB marshal a record, or does content negotiation for XML break?"
    - kind: correction
      prompt: "No MapStruct. One static factory method."
    - kind: subject
      prompt: "Implement removing a pet from its owner: a POST route in PetController plus a button on the details page."
      gold: [src/main/java/org/springframework/samples/petclinic/owner/PetController.java, src/main/java/org/springframework/samples/petclinic/owner/Owner.java, src/main/resources/templates/owners/ownerDetails.html]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/PetController.java, src/main/java/org/springframework/samples/petclinic/owner/Owner.java, src/main/resources/templates/owners/ownerDetails.html]
    - kind: followup
      prompt: "Without orphanRemoval, would Hibernate just null the foreign key?"
    - kind: followup
      prompt: "Is a double submit idempotent?"
    - kind: chore
      prompt: "Commit. Conventional commit format."
    - kind: subject
      prompt: "Make the shared input fragment accessible: aria-invalid on errors, and aria-describedby pointing at the message. Same for the dropdown one."
      gold: [src/main/resources/templates/fragments/inputField.html, src/main/resources/templates/fragments/selectField.html]
      reads: [src/main/resources/templates/fragments/inputField.html, src/main/resources/templates/fragments/selectField.html]
    - kind: followup
      prompt: "Does that satisfy WCAG 3.3.1 or do we need a live region?"
    - kind: subject
      prompt: "Add healthchecks and named volumes to both databases in the compose file."
      gold: [docker-compose.yml]
      reads: [docker-compose.yml]
    - kind: correction
      prompt: "Drop the version key you added, it's obsolete."
    - kind: chore
      prompt: "Show me the diffstat against main."
- id: spring-petclinic-7
  turns:
    - kind: task
      prompt: "en Postgres buscar \"davis\" en minúsculas no encuentra a nadie, pero en local con H2 sí. ¿por qué? quiero que sea case insensitive en todas"
      language: es
      gold: [src/main/java/org/springframework/samples/petclinic/owner/OwnerRepository.java, src/main/java/org/springframework/samples/petclinic/owner/OwnerController.java]
      reads: [src/main/java/org/springframework/samples/petclinic/owner/OwnerRepository.java, src/main/java/org/springframework/samples/petclinic/owner/OwnerController.java, src/main/resources/db/postgres/schema.sql, src/main/resources/db/h2/schema.sql]
    - kind: followup
      prompt: "¿y con eso se sigue usando el índice o hace un seq scan?"
      language: es
    - kind: correction
      prompt: "no, nada de query nativa, con el método derivado me vale"
      language: es
    - kind: chore
      prompt: "pasa los tests y haz commit"
      language: es
    - kind: log
      prompt: |-
        un bot nos está generando esto con ?page=0
        java.lang.IllegalArgumentException: Page index must not be less than zero
        	at org.springframework.data.domain.PageRequest.of(PageRequest.java:64)
        	at org.springframework.samples.petclinic.vet.VetController.findPaginated(VetController.java:65)
      language: es
      gold: [src/main/java/org/springframework/samples/petclinic/vet/VetController.java]
      reads: [src/main/java/org/springframework/samples/petclinic/vet/VetController.java]
    - kind: followup
      prompt: "¿y si piden la 999?"
      language: es
    - kind: correction
      prompt: "mejor un redirect a la primera, no un 400"
      language: es
    - kind: subject
      prompt: "las especialidades de cada veterinario salen pegadas con un espacio, tipo \"dentistry surgery\". sepáralas con comas"
      language: es
      gold: [src/main/resources/templates/vets/vetList.html]
      reads: [src/main/resources/templates/vets/vetList.html]
    - kind: followup
      prompt: "sin coma al final, ¿verdad?"
      language: es
    - kind: chore
      prompt: "oye, ¿qué diferencia hay entre git switch y git checkout?"
      language: es
    - kind: compact
    - kind: subject
      prompt: "¿qué variables de entorno tengo que poner para apuntar a un MySQL que está en db.example.com?"
      language: es
      gold: [src/main/resources/application-mysql.properties]
      reads: [src/main/resources/application-mysql.properties]
    - kind: followup
      prompt: "¿eso significa que ejecuta los scripts en cada arranque, también en prod?"
      language: es
    - kind: subject
      prompt: "al compilar la imagen nativa con GraalVM no se incluye una carpeta nueva de resources que añadí, reports/. ¿dónde se registran?"
      language: es
      gold: [src/main/java/org/springframework/samples/petclinic/PetClinicRuntimeHints.java]
      reads: [src/main/java/org/springframework/samples/petclinic/PetClinicRuntimeHints.java]
    - kind: followup
      prompt: "¿el patrón coge también las subcarpetas?"
      language: es
    - kind: chore
      prompt: "genial, gracias, súbelo"
      language: es
