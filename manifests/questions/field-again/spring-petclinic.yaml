# Model-labelled a second time, without sight of the first labels.
- id: spring-petclinic-02
  q: How can a visitor switch the site to another language?
  gold: [src/main/java/org/springframework/samples/petclinic/system/WebConfiguration.java]
  lines: ['src/main/java/org/springframework/samples/petclinic/system/WebConfiguration.java:44-49 WebConfiguration.localeChangeInterceptor']
  key_lines: ['src/main/java/org/springframework/samples/petclinic/system/WebConfiguration.java:46-47']
- id: spring-petclinic-07
  q: which fields are mandatory on the pet form
  gold: [src/main/java/org/springframework/samples/petclinic/owner/PetValidator.java]
  lines: ['src/main/java/org/springframework/samples/petclinic/owner/PetValidator.java:36-54 PetValidator.validate']
  key_lines: ['src/main/java/org/springframework/samples/petclinic/owner/PetValidator.java:41', 'src/main/java/org/springframework/samples/petclinic/owner/PetValidator.java:46', 'src/main/java/org/springframework/samples/petclinic/owner/PetValidator.java:51']
- id: spring-petclinic-12
  q: after searching for a surname, going to page 2 of the results drops my search and lists everybody
  gold: [src/main/resources/templates/owners/ownersList.html]
  key_lines: ['src/main/resources/templates/owners/ownersList.html:35', 'src/main/resources/templates/owners/ownersList.html:49']
- id: spring-petclinic-17
  q: 'java.lang.IllegalArgumentException: Pet with id 42 not found for owner with id 7.'
  gold: [src/main/java/org/springframework/samples/petclinic/owner/VisitController.java]
  lines: ['src/main/java/org/springframework/samples/petclinic/owner/VisitController.java:62-80 VisitController.loadPetWithVisit']
  key_lines: ['src/main/java/org/springframework/samples/petclinic/owner/VisitController.java:70-72']
- id: spring-petclinic-22
  q: What date does a new visit get if I don't pick one?
  gold: [src/main/java/org/springframework/samples/petclinic/owner/Visit.java]
  lines: ['src/main/java/org/springframework/samples/petclinic/owner/Visit.java:48-50 Visit.Visit']
  key_lines: ['src/main/java/org/springframework/samples/petclinic/owner/Visit.java:49']
- id: spring-petclinic-27
  q: Which Spring Boot version does the Gradle build use?
  gold: [build.gradle]
  key_lines: ['build.gradle:4']
- id: spring-petclinic-32
  q: sass variables for the green and brown brand colours
  gold: [src/main/scss/petclinic.scss]
  key_lines: ['src/main/scss/petclinic.scss:18-20']
- id: spring-petclinic-37
  q: Which classes extend NamedEntity?
  gold: [src/main/java/org/springframework/samples/petclinic/owner/Pet.java, src/main/java/org/springframework/samples/petclinic/owner/PetType.java, src/main/java/org/springframework/samples/petclinic/vet/Specialty.java]
  lines: ['src/main/java/org/springframework/samples/petclinic/owner/Pet.java:44-85 Pet', 'src/main/java/org/springframework/samples/petclinic/owner/PetType.java:26-30 PetType', 'src/main/java/org/springframework/samples/petclinic/vet/Specialty.java:28-32 Specialty']
  key_lines: ['src/main/java/org/springframework/samples/petclinic/owner/Pet.java:46', 'src/main/java/org/springframework/samples/petclinic/owner/PetType.java:28', 'src/main/java/org/springframework/samples/petclinic/vet/Specialty.java:30']
- id: spring-petclinic-42
  q: how do I build a docker image of the app
  gold: [README.md]
  key_lines: ['README.md:45', 'README.md:48']
- id: spring-petclinic-47
  q: how do the options of the pet type dropdown get from the database into the form
  gold: [src/main/java/org/springframework/samples/petclinic/owner/PetController.java, src/main/java/org/springframework/samples/petclinic/owner/PetTypeRepository.java, src/main/resources/templates/pets/createOrUpdatePetForm.html]
  lines: ['src/main/java/org/springframework/samples/petclinic/owner/PetController.java:61-64 PetController.populatePetTypes', 'src/main/java/org/springframework/samples/petclinic/owner/PetTypeRepository.java:36-37 PetTypeRepository.findPetTypes']
  key_lines: ['src/main/java/org/springframework/samples/petclinic/owner/PetController.java:61', 'src/main/java/org/springframework/samples/petclinic/owner/PetController.java:63', 'src/main/java/org/springframework/samples/petclinic/owner/PetTypeRepository.java:36', 'src/main/resources/templates/pets/createOrUpdatePetForm.html:22']
- id: spring-petclinic-52
  q: max file size when uploading a photo of a pet
  gold: []
