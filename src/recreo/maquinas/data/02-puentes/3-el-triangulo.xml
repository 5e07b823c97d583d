<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="124740" b="60" c="5375" d="6" width="1000" height="600" format="2" id="fbf627f9-8ad1-59de-bc11-8925b2dfb131" name="El triángulo" hint="Aquí no hay dónde apoyar un puntal. ¿Podrías sostener el puente desde arriba?" hint2="Un triángulo no se deforma: su punta es un lugar firme del que puedes colgar algo." hint3="Tiende dos plataformas. Sube una barra desde cada punto fijo, júntalas y cuelga de ahí el centro con otra." idea="La barra del centro tira del puente hacia arriba, y las dos inclinadas llevan ese peso a las orillas.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="260" minlength="40" number="6" price="25" breakforce="800"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="40" number="2" price="40" breakforce="250"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="770" posy="267" radiusposx="785" radiusposy="267" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="110" posy="400" radiusposx="155" radiusposy="400" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="690" posy="300" radiusposx="700" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="310" posy="340" radiusposx="320" radiusposy="340" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="800" posy="600"/>
            <Vertex posx="810" posy="530"/>
            <Vertex posx="785" posy="425"/>
            <Vertex posx="735" posy="370"/>
            <Vertex posx="686" posy="310"/>
            <Vertex posx="698" posy="293"/>
            <Vertex posx="830" posy="274"/>
            <Vertex posx="865" posy="190"/>
            <Vertex posx="900" posy="115"/>
            <Vertex posx="935" posy="170"/>
            <Vertex posx="960" posy="155"/>
            <Vertex posx="1000" posy="220"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="230"/>
            <Vertex posx="40" posy="195"/>
            <Vertex posx="80" posy="255"/>
            <Vertex posx="62" posy="320"/>
            <Vertex posx="72" posy="425"/>
            <Vertex posx="110" posy="443"/>
            <Vertex posx="150" posy="435"/>
            <Vertex posx="190" posy="362"/>
            <Vertex posx="298" posy="340"/>
            <Vertex posx="314" posy="346"/>
            <Vertex posx="300" posy="410"/>
            <Vertex posx="260" posy="470"/>
            <Vertex posx="268" posy="530"/>
            <Vertex posx="235" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="500" posy="290" radiusposx="525" radiusposy="290" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="330" posy="310" radiusposx="355" radiusposy="310" radius="25" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
