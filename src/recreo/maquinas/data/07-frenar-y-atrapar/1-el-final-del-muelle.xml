<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="114480" b="60" c="4971" d="6" width="1000" height="600" hold="3" format="2" id="76c4517a-78d6-564c-bb58-bfd28339900c" name="El final del muelle" hint="La pelota debe quedarse en la punta del muelle. ¿Qué podría pararla sin caerse con el golpe?" hint2="La pelota empuja la pared hacia el mar. Algo tiene que sostener la pared desde atrás." hint3="Levanta una plataforma desde el punto fijo del muelle y une su punta a la roca con una barra." idea="Para frenar algo hace falta una fuerza contra su movimiento: la pared empuja a la pelota, y la pelota a ella.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="260" minlength="40" number="2" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="120" minlength="60" number="2" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="90" posy="205" radiusposx="105" radiusposy="205" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="675" posy="360" radiusposx="720" radiusposy="360" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="700" posy="410" radiusposx="710" radiusposy="410" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="850" posy="470" radiusposx="860" radiusposy="470" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="340" startposy="367" endposx="690" endposy="400" maxlength="0" minlength="0"/>
        <Obstacle startposx="460" startposy="385" endposx="460" endposy="590" maxlength="0" minlength="0"/>
        <Obstacle startposx="640" startposy="400" endposx="640" endposy="590" maxlength="0" minlength="0"/>
        <Obstacle startposx="460" startposy="540" endposx="640" endposy="430" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="170"/>
            <Vertex posx="45" posy="180"/>
            <Vertex posx="80" posy="222"/>
            <Vertex posx="170" posy="285"/>
            <Vertex posx="260" posy="330"/>
            <Vertex posx="345" posy="352"/>
            <Vertex posx="350" posy="400"/>
            <Vertex posx="325" posy="455"/>
            <Vertex posx="370" posy="530"/>
            <Vertex posx="440" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="780" posy="600"/>
            <Vertex posx="800" posy="530"/>
            <Vertex posx="835" posy="474"/>
            <Vertex posx="865" posy="470"/>
            <Vertex posx="900" posy="520"/>
            <Vertex posx="945" posy="535"/>
            <Vertex posx="1000" posy="590"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="690" posy="290"/>
            <Vertex posx="940" posy="290"/>
            <Vertex posx="940" posy="500"/>
            <Vertex posx="690" posy="500"/>
        </Zone>
    </ZoneCollection>
</Stage>
